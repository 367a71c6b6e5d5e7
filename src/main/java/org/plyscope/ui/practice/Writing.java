package org.plyscope.ui.practice;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.plyscope.coach.AnswerSheet;
import org.plyscope.coach.AnswerSheet.Field;
import org.plyscope.draw.Node;

/** All that is written on an exam at one moment, as it was typed. Unlike an answer sheet, it may hold half a number. */
record Writing(Map<Place, String> texts, Set<List<Integer>> crossed) {
    /** A field of the node that these moves lead to. */
    record Place(List<Integer> path, Field field) {}

    static final Writing BLANK = new Writing(Map.of(), Set.of());

    String text(Node node, Field field) {
        return texts.getOrDefault(new Place(node.moves(), field), "");
    }

    Writing with(Node node, Field field, String text) {
        Map<Place, String> next = new HashMap<>(texts);
        next.compute(new Place(node.moves(), field), (place, old) -> text.isEmpty() ? null : text);
        return new Writing(next, crossed);
    }

    /** Why a field cannot be read, if it cannot. */
    Optional<String> flaw(Node node, Field field) {
        try {
            new AnswerSheet().write(node.moves(), field, text(node, field));
            return Optional.empty();
        } catch (IllegalArgumentException e) {
            return Optional.of(String.valueOf(e.getMessage()));
        }
    }

    boolean isCrossed(Node node) {
        return crossed.contains(node.moves());
    }

    /** Whether the node's own branch is crossed out, or one above it. */
    boolean isCutOff(@Nullable Node node) {
        return node != null && (isCrossed(node) || isCutOff(node.parent()));
    }

    Writing toggled(Node node) {
        Set<List<Integer>> next = new HashSet<>(crossed);
        if (!next.remove(node.moves())) {
            next.add(node.moves());
        }
        return new Writing(texts, next);
    }

    /** The sheet to hand in. Text under a crossed branch is out of sight, and is left out. */
    AnswerSheet sheet(List<Node> nodes) {
        AnswerSheet sheet = new AnswerSheet();
        for (Node node : nodes) {
            sheet.setPruned(node.moves(), isCrossed(node));
            for (Field field : Field.values()) {
                sheet.write(node.moves(), field, isCutOff(node) ? "" : text(node, field));
            }
        }
        return sheet;
    }
}
