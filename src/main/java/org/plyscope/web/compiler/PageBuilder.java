package org.plyscope.web.compiler;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Base64;
import java.util.List;
import java.util.regex.Pattern;

/** The last step of the build: it puts the HTML, the style sheet, the fonts and the compiled script into one file. */
public final class PageBuilder {
    /** What could end the script or be changed on its way: {@code </script}, {@code <!--}, and all but plain ASCII. These stand only in its strings. */
    private static final Pattern UNSAFE =
            Pattern.compile("<(?=/script|!--)|[\\x00-\\x09\\x0b-\\x1f\\x7f-\\ud7ff\\ue000-\\uffff]");

    private PageBuilder() {}

    /** Takes the folder of the parts, the script, and the files to write. */
    public static void main(String[] arguments) throws IOException, NoSuchAlgorithmException {
        Path parts = Path.of(arguments[0]);
        String style = Files.readString(parts.resolve("page.css"));
        for (String font : List.of("inter-regular.woff2", "inter-semibold.woff2")) {
            style = style.replace(
                    font,
                    "data:font/woff2;base64,"
                            + Base64.getEncoder().encodeToString(Files.readAllBytes(parts.resolve(font))));
        }
        String script = UNSAFE.matcher(Files.readString(Path.of(arguments[1])) + "\nmain();")
                .replaceAll(
                        found -> String.format("\\\\u%04x", (int) found.group().charAt(0)));
        String hash = Base64.getEncoder()
                .encodeToString(MessageDigest.getInstance("SHA-256").digest(script.getBytes(StandardCharsets.UTF_8)));
        String page = Files.readString(parts.resolve("page.html"))
                .replace("{{hash}}", hash)
                .replace("<link rel=\"stylesheet\" href=\"page.css\" />", "<style>\n" + style + "</style>")
                .replace("<script></script>", "<script>" + script + "</script>");
        for (String file : List.of(arguments).subList(2, arguments.length)) {
            Files.writeString(Path.of(file), page);
        }
    }
}
