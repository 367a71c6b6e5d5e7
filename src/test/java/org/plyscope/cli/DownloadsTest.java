package org.plyscope.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code mark} on the downloads of course platforms: every student gets a row, and nothing else does. */
class DownloadsTest {
    private static final String RIGHT = MarkCommandTest.RIGHT;

    @TempDir
    Path folder;

    private final Map<String, String> files = new LinkedHashMap<>();

    @Test
    void moodle() throws IOException {
        files.put(". Devi_41_assignsubmission_file/answers.txt", "Name: Devi\nNumber: 4711\n\n" + RIGHT);
        files.put(".Ito_42_assignsubmission_file/answers.txt", RIGHT.replace("style:", "name: =Ito\nstyle:"));
        files.put(".Ito_42_assignsubmission_file/.git/HEAD", "ref");
        files.put("Lee_43_assignsubmission_file/.DS_Store", "x");
        files.put(
                "Oz_44_assignsubmission_onlinetext/onlinetext.html",
                "<body><p>" + RIGHT.replace("\n", "<br />") + "</p></body>");

        assertRows(
                ". Devi_41_assignsubmission_file/answers.txt 1 Devi",
                ".Ito_42_assignsubmission_file/answers.txt 1 =Ito",
                "Lee_43_assignsubmission_file - ",
                "Oz_44_assignsubmission_onlinetext/onlinetext.html 1 ");
    }

    @Test
    void blackboard() throws IOException {
        files.put("W3_ab1_attempt_2026-03-02-10-11-12.txt", "Name: A B (ab1)\nAssignment: W3\n");
        files.put("W3_ab1_attempt_2026-03-02-10-11-12_answers.txt", RIGHT);
        files.put("W3_cd2_attempt_2026-03-02-11-00-09.txt", "Name: C D (cd2)\nAssignment: W3\n");

        assertRows("W3_ab1_attempt_2026-03-02-10-11-12_answers.txt 1 ", "W3_cd2_attempt_2026-03-02-11-00-09.txt - ");
    }

    @Test
    void gradescope() throws IOException {
        files.put("export/submission_metadata.yml", "submission_7:\n  :score: 0.0\n");
        files.put("export/submission_7/answers.txt", "name: Kai\n" + RIGHT.replace("value 0", "valeu 0"));
        files.put("export/submission_8/.gitignore", "x");

        assertRows("export/submission_7/answers.txt - Kai", "export/submission_8 - ");
    }

    @Test
    void canvas() throws IOException {
        String typed = RIGHT.replace("value 1: 7", "value 1:&nbsp;&lt;=7").replace("\n", "</p>\n<p>");
        files.put(
                "raosam_5_text.html",
                "<!DOCTYPE html><html><h1>W3: Sam Rao</h1><div><p>" + typed + "</p></div></html>");
        files.put("wuli_6_77_answers.txt", RIGHT);

        assertRows("raosam_5_text.html 1 ", "wuli_6_77_answers.txt 1 ");
    }

    @Test
    void namesWithoutTheMarkForUtf8() throws IOException {
        // Written as Latin-1, each character is one byte and the mark is left out.
        String onAMac = new String("Ko\u0308nig.txt".getBytes(StandardCharsets.UTF_8), StandardCharsets.ISO_8859_1);
        files.put(onAMac, RIGHT);
        assertThat(rows(zip(StandardCharsets.ISO_8859_1))).containsExactly("König.txt 1 ");

        files.clear();
        files.put("König.txt", RIGHT);
        assertThat(rows(zip(Charset.forName("IBM437")))).containsExactly("König.txt 1 ");
    }

    @Test
    void aDamagedEntryIsNotMarked() throws IOException {
        files.put("a.txt", RIGHT);
        files.put("b.txt", RIGHT);
        Path zip = zip(StandardCharsets.UTF_8);
        String bytes = Files.readString(zip, StandardCharsets.ISO_8859_1);
        Files.writeString(zip, bytes.replaceFirst("value 2: 6", "value 2: 5"), StandardCharsets.ISO_8859_1);

        assertThat(rows(zip)).containsExactly("a.txt - ", "b.txt 1 ");
        assertThat(Run.of("mark", zip.toString()).out()).contains("checksum");
    }

    /** Zipped or unpacked, the rows are the same. */
    private void assertRows(String... rows) throws IOException {
        Path unpacked = folder.resolve("class");
        for (Map.Entry<String, String> file : files.entrySet()) {
            Files.createDirectories(unpacked.resolve(file.getKey()).getParent());
            Files.writeString(unpacked.resolve(file.getKey()), file.getValue());
        }
        assertThat(rows(unpacked)).containsExactly(rows);
        assertThat(rows(zip(StandardCharsets.UTF_8))).containsExactly(rows);
    }

    private Path zip(Charset names) throws IOException {
        Path zip = folder.resolve("class.zip");
        try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(zip), names)) {
            out.setLevel(0);
            for (Map.Entry<String, String> file : files.entrySet()) {
                out.putNextEntry(new ZipEntry(file.getKey()));
                out.write(file.getValue().getBytes(StandardCharsets.UTF_8));
            }
        }
        return zip;
    }

    private static List<String> rows(Path place) {
        Run run = Run.of("mark", place.toString(), "--input", "3/easy", "--json");
        assertThat(run.status()).as(run.err()).isZero();
        return JsonParser.parseString(run.out()).getAsJsonArray().asList().stream()
                .map(JsonElement::getAsJsonObject)
                .map(row -> row.get("file")
                                .getAsString()
                                .substring(place.toString().length() + 1)
                                .replace('\\', '/')
                        + " " + (row.get("score").isJsonNull() ? "-" : row.get("score")) + " "
                        + row.get("name").getAsString())
                .toList();
    }
}
