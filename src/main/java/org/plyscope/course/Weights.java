package org.plyscope.course;

import java.util.EnumMap;
import java.util.Map;
import org.plyscope.input.Key;
import org.plyscope.teach.practice.Part;
import org.plyscope.text.InputException;
import org.plyscope.text.Numbers;

/** How much each part of an exam counts. A part that is not named counts nothing. */
public record Weights(Map<Part, Double> byPart) {
    /** Without weights, α and β never cost a point, so that nobody loses by writing them. */
    public static final Weights USUAL = new Weights(Map.of(Part.VALUES, 1.0, Part.CUTOFFS, 1.0));

    private static final String EXAMPLE = "values=2,cutoffs=2,windows=1";

    /** Reads {@code values=2,cutoffs=2,windows=1}, or throws an InputException. */
    public static Weights parse(String text) {
        Map<Part, Double> byPart = new EnumMap<>(Part.class);
        for (String item : text.split(",", -1)) {
            String[] sides = item.split("=", -1);
            double weight = sides.length == 2 ? Numbers.parse(sides[1].strip()).orElse(-1) : -1;
            InputException.refuseIf(
                    weight < 0 || weight > 1e9,
                    "\"" + InputException.brief(item) + "\" is no part with a weight from 0 up; write --weights "
                            + EXAMPLE);
            Part part =
                    Key.oneOf("a part of --weights", Part.values(), Part::id).read(sides[0].strip());
            InputException.refuseIf(byPart.put(part, weight) != null, "--weights names " + part.id() + " twice");
        }
        InputException.refuseIf(
                byPart.values().stream().allMatch(weight -> weight == 0),
                "--weights needs a weight above 0, as in " + EXAMPLE);
        return new Weights(byPart);
    }

    boolean counts(Part part) {
        return byPart.getOrDefault(part, 0.0) > 0;
    }

    /** The weighted mean of the parts that an exercise has. Throws an InputException if none of those has a weight. */
    double mean(Map<Part, Part.Share> shares) {
        double earned = 0;
        double total = 0;
        for (Map.Entry<Part, Part.Share> share : shares.entrySet()) {
            double weight = byPart.getOrDefault(share.getKey(), 0.0);
            earned += weight * share.getValue().fraction();
            total += weight;
        }
        InputException.refuseIf(total == 0, "its search has none of the parts that have a weight");
        return earned / total;
    }
}
