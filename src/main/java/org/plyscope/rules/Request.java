package org.plyscope.rules;

import java.util.List;

/**
 * What Plyscope asks of the process that runs the rules, which reads it as JSON.
 *
 * @param className the class to take, or nothing
 * @param after the names of the moves that lead from the game's start to the root
 * @param max the name of the player who is to be MAX, or nothing
 * @param wantsEstimates whether a search will stop at a depth; if not, the game is never asked for an estimate
 */
record Request(
        String className,
        List<String> after,
        String max,
        int depth,
        boolean wantsEstimates,
        int mostStates,
        int mostMoves) {}
