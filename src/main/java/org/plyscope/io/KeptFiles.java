package org.plyscope.io;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Writes files that belong together, all or none, and destroys nothing: what is in their way is renamed first. */
public final class KeptFiles {
    private KeptFiles() {}

    /**
     * Writes the files. A different one that would be replaced becomes {@code NAME.old-1.EXT}, or the next free number.
     *
     * @param outdated files that must not stay beside the new ones, and are renamed likewise
     * @return a sentence for each file that was renamed, without its full stop
     * @throws InputException if that fails; all files are then as they were
     */
    public static List<String> write(Map<Path, byte[]> files, List<Path> outdated) {
        Map<Path, Path> drafts = new LinkedHashMap<>();
        Map<Path, Path> moved = new LinkedHashMap<>();
        List<String> said = new ArrayList<>();
        Path current = Path.of("");
        try {
            List<Path> inTheWay = new ArrayList<>(outdated);
            for (Map.Entry<Path, byte[]> file : files.entrySet()) {
                current = file.getKey();
                Path target = AtomicFile.replaceable(current);
                if (!holds(target, file.getValue())) {
                    drafts.put(AtomicFile.draftFor(target, out -> out.write(file.getValue())), target);
                    inTheWay.add(Files.isSymbolicLink(current) ? target : current);
                }
            }
            for (Path old : inTheWay.stream().filter(Files::isRegularFile).toList()) {
                current = old;
                Path kept = Files.move(old, freeName(old));
                moved.put(kept, old);
                said.add("Kept the earlier " + old + " as " + kept.getFileName());
            }
            for (Map.Entry<Path, Path> draft : drafts.entrySet()) {
                current = draft.getValue();
                moved.put(Files.move(draft.getKey(), current), draft.getKey());
            }
            return said;
        } catch (IOException e) {
            undo(moved);
            throw AtomicFile.failure(current, e);
        } finally {
            drafts.keySet().forEach(Drafts::discard);
        }
    }

    private static boolean holds(Path file, byte[] content) throws IOException {
        return Files.exists(file)
                && Files.size(file) == content.length
                && Arrays.equals(Files.readAllBytes(file), content);
    }

    private static Path freeName(Path file) {
        String name = String.valueOf(file.getFileName());
        int dot = name.lastIndexOf('.') > 0 ? name.lastIndexOf('.') : name.length();
        return IntStream.iterate(1, number -> number + 1)
                .mapToObj(
                        number -> file.resolveSibling(name.substring(0, dot) + ".old-" + number + name.substring(dot)))
                .filter(free -> !Files.exists(free, LinkOption.NOFOLLOW_LINKS))
                .findFirst()
                .orElseThrow();
    }

    /** Takes back the moves, the last first. Each is given as where a file is now, and where it was. */
    private static void undo(Map<Path, Path> moved) {
        List<Map.Entry<Path, Path>> moves = new ArrayList<>(moved.entrySet());
        Collections.reverse(moves);
        for (Map.Entry<Path, Path> move : moves) {
            try {
                Files.move(move.getKey(), move.getValue());
            } catch (IOException e) {
                // It stays whole under its other name.
            }
        }
    }
}
