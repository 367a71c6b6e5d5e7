package org.plyscope.teach.check.judge;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.plyscope.teach.check.calls.CallTree;

/** The boards of an unknown game that a search has left, with their values from the parent's side. A table may hold them. */
final class EarlierBoards {
    /** After so many finds it is sure that there is a table, and looking through the boards would only take long. */
    private static final int ENOUGH_FINDS = 50;

    private record Result(int ply, double value) {}

    private final Map<Result, List<String>> boards = new HashMap<>();

    /** For each ply, the furthest from 0 that a node there has returned. */
    private final TreeMap<Integer, Double> largest = new TreeMap<>();

    /** The most cells that one move has changed. */
    private int longestStep;

    private int finds;

    void add(String parent, String board, int ply, double value) {
        largest.merge(ply, Math.abs(value), Math::max);
        boards.computeIfAbsent(new Result(ply, value), result -> new ArrayList<>())
                .add(board);
        longestStep = CallTree.mayBeABoard(parent) ? Math.max(longestStep, distance(parent, board)) : longestStep;
    }

    double largestFrom(int ply) {
        return largest.tailMap(ply).values().stream().reduce(0.0, Math::max);
    }

    /** Returns whether one with this value is so like a board that a move may lead there. */
    boolean hasAChildOf(String board, int ply, double value) {
        boolean isFound = CallTree.mayBeABoard(board)
                && boards.getOrDefault(new Result(ply, value), List.of()).stream()
                        .anyMatch(other -> finds >= ENOUGH_FINDS || distance(board, other) <= longestStep);
        finds += isFound ? 1 : 0;
        return isFound;
    }

    private static int distance(String one, String other) {
        String separator = one.contains(",") ? "," : "";
        String[] these = one.split(separator, -1);
        String[] those = other.split(separator, -1);
        return (int) IntStream.range(0, Math.max(these.length, those.length))
                .filter(i -> i >= Math.min(these.length, those.length) || !these[i].equals(those[i]))
                .count();
    }
}
