package org.plyscope.cli;

import java.nio.file.Path;
import java.util.List;
import org.plyscope.catalog.lesson.Inputs;
import org.plyscope.io.FileNames;
import picocli.CommandLine.Option;

/** The file that a command writes. */
final class OutputFile {
    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "FILE",
            description = "The file to write.")
    private String name = "";

    /** The files behind these INPUTs, which no output may replace. Standard input may be a file too. */
    static List<Path> filesOf(List<String> inputs) {
        return inputs.stream()
                .flatMap(input -> Inputs.file(input.equals("-") ? "/dev/stdin" : input).stream())
                .toList();
    }

    Path path() {
        return FileNames.path(name);
    }
}
