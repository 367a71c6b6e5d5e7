package org.plyscope.input.forms;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.plyscope.input.Source;

/** Finds the calls by which a program may start its search with MIN to move. They are never followed, only asked about. */
final class SearchCalls {
    /** A name and its arguments. Calls may stand within each other, so the match itself is empty. */
    private static final Pattern CALL =
            Pattern.compile("(?<!\\w|def )(?=((\\w++)\\(((?:[^()\n]|\\([^()\n]{0,80}+\\)){1,200}+)\\)))");

    private static final Pattern OF_MIN = Pattern.compile("(?i)min_?(imi[sz]e|val(ue)?|player|node|play|move)");
    private static final Pattern HAS_A_MIN_FLAG =
            Pattern.compile("(?i)[(,]\\h*+(\\w++\\h++)?(is_?min|minimi[sz]ing)\\w*+\\h*+[,):=]");
    private static final String KEYWORD = "(?i)(?:\\w*(?:max|min|player|turn|colou?r)\\w*+\\h*+=\\h*+)?";

    private SearchCalls() {}

    /** @param variable the name of the tree */
    static Stream<String> startingAsMin(Source source, String variable) {
        String code = CodeScanner.withoutComments(source.text());
        Pattern forMin = Pattern.compile(KEYWORD + "(?:" + (source.has(HAS_A_MIN_FLAG) ? "true" : "false")
                + "|['\"]min\\w*+['\"]|\\w++\\.min\\w*+)");
        Pattern root =
                Pattern.compile("(?i)" + Pattern.quote(variable) + "|\\w*(tree|root|start)\\w*|0|['\"]\\w++['\"]");
        return CALL.matcher(code)
                .results()
                .filter(call -> {
                    List<String> arguments = List.of(call.group(3).strip().split("\\h*+,\\h*+", -1));
                    // The search's own calls count a depth up or down, or name a child.
                    boolean isFromOutside = arguments.stream().anyMatch(root.asMatchPredicate())
                            && !call.group(3).matches(".*\\w\\h*+[-+]\\h*+1\\b.*|.*\\bchild.*");
                    return isFromOutside
                            && (OF_MIN.matcher(call.group(2)).matches()
                                    || arguments.stream().anyMatch(forMin.asMatchPredicate())
                                    || arguments.get(arguments.size() - 1).matches(KEYWORD + "-1")
                                    // Beside MAX, it is an infinity.
                                    || (arguments.contains("MIN") && !arguments.contains("MAX")));
                })
                .map(call -> call.group(1));
    }
}
