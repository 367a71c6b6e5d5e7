package org.plyscope.check.infer;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.plyscope.check.trace.Literal;
import org.plyscope.check.trace.Trace;
import org.plyscope.check.trace.TraceEvent;
import org.plyscope.text.InputException;

/**
 * The place in a returned tuple, list or dictionary at which the score may stand.
 *
 * @param said a sentence on it; empty if the program returns plain numbers
 * @param events the whole trace, with each result replaced by that score
 */
record ScorePlace(String said, List<TraceEvent> events) {
    private static final Pattern SCORE_KEY = Pattern.compile("(?i).*(score|val|eval|util|rating|point).*|v");

    private record Place(String name, Function<List<Literal.Part>, Optional<Literal.Part>> part) {
        OptionalDouble number(TraceEvent.Result result) {
            return part.apply(result.parts())
                    .map(found -> Literal.number(found.text()))
                    .orElse(OptionalDouble.empty());
        }
    }

    /** Returns the places that hold a number in every result, or throws an InputException if there is none. */
    static List<ScorePlace> of(Trace trace) {
        Set<TraceEvent.Result> results = new LinkedHashSet<>();
        for (TraceEvent event : trace.events()) {
            if (event instanceof TraceEvent.Result result) {
                results.add(result);
            }
        }
        if (results.isEmpty()) {
            return List.of(new ScorePlace("", trace.events()));
        }
        List<Place> places = places(results.iterator().next().parts());
        for (TraceEvent.Result result : results) {
            places.removeIf(place -> place.number(result).isEmpty());
            if (places.isEmpty()) {
                throw new InputException("line " + trace.line(trace.events().indexOf(result))
                        + " has no number where the results before it have their score; "
                        + (trace.isRecorded()
                                ? "the search must return its score, alone or in a tuple, a list or a dictionary"
                                : "print the score alone"));
            }
        }
        Map<List<Double>, Place> distinct = new LinkedHashMap<>();
        for (Place place : places) {
            distinct.putIfAbsent(
                    results.stream()
                            .map(each -> place.number(each).orElseThrow())
                            .toList(),
                    place);
        }
        // A part that never changes would make any search look right, and so would a counter.
        for (Predicate<List<Double>> mayBeScores :
                List.<Predicate<List<Double>>>of(ScorePlace::varies, ScorePlace::isNoCounter)) {
            if (distinct.keySet().stream().anyMatch(mayBeScores)) {
                distinct.keySet().removeIf(mayBeScores.negate());
            }
        }
        return distinct.values().stream().map(place -> at(place, trace)).toList();
    }

    private static boolean varies(List<Double> numbers) {
        return Set.copyOf(numbers).size() > 1;
    }

    /** A counter seldom falls, and then because another search starts. */
    private static boolean isNoCounter(List<Double> numbers) {
        long rises = IntStream.range(1, numbers.size())
                .filter(i -> numbers.get(i) > numbers.get(i - 1))
                .count();
        long falls = IntStream.range(1, numbers.size())
                .filter(i -> numbers.get(i) < numbers.get(i - 1))
                .count();
        return rises <= 10 * (falls + 1);
    }

    private static List<Place> places(List<Literal.Part> example) {
        List<Place> places = new ArrayList<>();
        List<String> keys = example.stream()
                .map(Literal.Part::key)
                .filter(key -> !key.isEmpty())
                .toList();
        List<String> likely = keys.stream().filter(SCORE_KEY.asMatchPredicate()).toList();
        for (String key : likely.isEmpty() ? keys : likely) {
            places.add(new Place(
                    "the part \"" + InputException.brief(key) + "\"",
                    parts -> parts.stream()
                            .filter(part -> part.key().equals(key))
                            .findFirst()));
        }
        if (keys.isEmpty()) {
            places.add(new Place("the first part", parts -> parts.stream().findFirst()));
            places.add(new Place("the last part", parts -> Optional.of(parts.get(parts.size() - 1))));
            for (int index = 1; index < example.size() - 1; index++) {
                int skipped = index;
                places.add(new Place(
                        "part " + (index + 1),
                        parts -> parts.stream().skip(skipped).findFirst()));
            }
        }
        return places;
    }

    private static ScorePlace at(Place place, Trace trace) {
        Map<TraceEvent, TraceEvent> scores = new HashMap<>();
        return new ScorePlace(
                "The score is " + place.name + " of what a node returns.",
                trace.events().stream()
                        .map(event -> event instanceof TraceEvent.Result result
                                ? scores.computeIfAbsent(
                                        result,
                                        key -> new TraceEvent.Score(
                                                place.number(result).orElseThrow()))
                                : event)
                        .toList());
    }
}
