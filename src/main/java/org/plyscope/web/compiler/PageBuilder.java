package org.plyscope.web.compiler;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Base64;
import java.util.List;

/** The last step of the build: it puts the HTML, the style sheet, the fonts and the compiled script into one file. */
public final class PageBuilder {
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
        // Within a script, these two would end it or start a comment. They stand only in its strings.
        String script =
                Files.readString(Path.of(arguments[1]))
                                .replace("</script", "<\\/script")
                                .replace("<!--", "<\\!--") + "\nmain();";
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
