package org.plyscope.catalog.lesson;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.plyscope.input.Options;
import org.plyscope.io.AtomicFile;
import org.plyscope.io.Inputs;
import org.plyscope.io.TextInput;
import org.plyscope.text.InputException;

class FilesTest {
    @ParameterizedTest
    @CsvSource({
        "UTF-8, true",
        "UTF-8, false",
        "UTF-16LE, true",
        "UTF-16LE, false",
        "UTF-16BE, true",
        "UTF-16BE, false",
        "windows-1252, false"
    })
    void theSamplesSurviveAnEditorsSave(String charset, boolean hasMark, @TempDir Path folder) throws IOException {
        for (String name : Examples.names().subList(0, 3)) {
            String saved = (hasMark ? "\ufeff" : "")
                    + Examples.text(name).replace("\n", " \r\n\r\n").replace(": ", ":\u00a0");
            Lesson lesson = Inputs.open(
                    Files.write(folder.resolve(name), saved.getBytes(Charset.forName(charset))), Options.NONE);
            Lesson clean = Examples.load(name);
            assertThat(List.of(lesson.position(), lesson.title(), lesson.note()))
                    .isEqualTo(List.of(clean.position(), clean.title(), clean.note()));
        }
    }

    /** Every detector of encodings that was tried takes some of these for another alphabet. */
    @Test
    void anySingleLetterSurvivesInUtf8() {
        for (char letter = 0xa1; letter < 0x2300; letter++) {
            String text = "note: Here the value of " + letter + " is what the second move must beat.";
            assertThat(TextInput.decode(text.getBytes(StandardCharsets.UTF_8))).isEqualTo(text);
        }
    }

    @Test
    void refusesBinaryAndOversizedFiles(@TempDir Path folder) throws IOException {
        Path picture = Files.write(
                folder.resolve("tree.png"),
                new byte[] {(byte) 0x89, 'P', 'N', 'G', 13, 10, 26, 10, 0, 0, 0, 13, 'I', 'H', 'D', 'R'});
        assertThatThrownBy(() -> Inputs.open(picture, Options.NONE))
                .hasMessageContaining("tree.png: this is binary data");
        Path large = Files.writeString(folder.resolve("large.txt"), " ".repeat(LessonReader.MAX_SIZE) + "1");
        assertThatThrownBy(() -> Inputs.open(large, Options.NONE)).hasMessageContaining("limit of 32 MB");
    }

    @ParameterizedTest
    @CsvSource({
        "homework.txt, no such file",
        "trees/exam (2).txt, no such file",
        "homework3, no such file",
        "box.txt, no such file",
        "sampel-1, did you mean sample-1?",
        "examples, is a folder",
        "X...O..X, 8 cells",
        "x--/-o-/-x, 8 cells",
        "1 2 three, three is not a number"
    })
    void tellsAMissingFileFromAFaultyPosition(String input, String message) {
        assertThatThrownBy(() -> Inputs.load(input, Options.NONE, TextInput.of(InputStream.nullInputStream())))
                .hasMessageContaining(message);
    }

    @Test
    void aFailedSaveLeavesTheOldFileAndNothingElse(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("lesson.txt"), "old");
        assertThatThrownBy(() -> AtomicFile.write(file, out -> {
                    out.write(new byte[100_000]);
                    throw new IOException("the disk is full");
                }))
                .isInstanceOf(InputException.class)
                .hasMessageEndingWith("lesson.txt: the disk is full");
        assertThatThrownBy(() -> AtomicFile.write(folder.resolve("gone/a.txt"), "new"))
                .hasMessageContaining("folder does not exist");
        assertThat(file).hasContent("old");
        assertThat(folder.toFile().list()).containsExactly("lesson.txt");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aSaveKeepsALinkAndThePermissions(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("lesson.txt"), "old");
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-r-----"));
        Path link = Files.createSymbolicLink(folder.resolve("link.txt"), Path.of("lesson.txt"));
        AtomicFile.write(link, "new");
        assertThat(link).isSymbolicLink();
        assertThat(file).hasContent("new");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                .isEqualTo("rw-r-----");
    }

    @Test
    void anEnglishNoteWithOneGreekLetterIsNotTakenForLatin1(@TempDir Path folder) throws IOException {
        String note =
                "The point of this tree is that the α of the root is handed on to the second and the third of the children, so that the rest of their leaves is never entered.";
        Path file = Files.writeString(folder.resolve("saved.txt"), "note: " + note + "\n[[3,12],[2,4]]\n");
        assertThat(Inputs.open(file, Options.NONE).note()).isEqualTo(note);
    }
}
