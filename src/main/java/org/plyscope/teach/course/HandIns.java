package org.plyscope.teach.course;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.DirectoryStream;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.plyscope.io.Csv;
import org.plyscope.io.FileErrors;
import org.plyscope.text.InputException;

/** Finds the handed-in files in a download from a course's site. */
public final class HandIns extends SimpleFileVisitor<Path> {
    /** What systems and tools leave in folders. No student meant to hand it in. */
    private static final Pattern CLUTTER =
            Pattern.compile("(?is)\\..*|__MACOSX|__pycache__|Thumbs\\.db|desktop\\.ini|~\\$.*");

    private final List<HandIn> found = new ArrayList<>();

    private HandIns() {}

    /**
     * Returns the files, each once: in the order given, and by name within a folder and its subfolders.
     *
     * @param own the lecturer's own files, which are left out, as is any earlier table of marks
     */
    public static List<HandIn> in(List<Path> places, List<Path> own) {
        InputException.refuseIf(places.stream().noneMatch(Files::exists), "no such file or folder: " + places.get(0));
        Set<Path> seen = own.stream().map(HandIns::identity).collect(Collectors.toCollection(HashSet::new));
        List<HandIn> all = places.stream()
                .flatMap(place -> new HandIns().search(place))
                .filter(each -> seen.add(each.obstacle().isEmpty() ? identity(each.file()) : each.file()))
                .filter(each -> !isTableOfMarks(each.file()))
                .toList();
        InputException.refuseIf(all.isEmpty(), "there are no files to mark in " + places.get(0));
        return all;
    }

    private static boolean isTableOfMarks(Path file) {
        if (!Csv.isNameOfOne(file) || !Files.isRegularFile(file)) {
            return false;
        }
        try (InputStream in = Files.newInputStream(file)) {
            // A spreadsheet may have saved it again, with quotes or semicolons.
            String head = new String(in.readNBytes(100), StandardCharsets.UTF_8).replaceAll("[^a-z]", "");
            return head.startsWith(String.join("", Grade.COLUMNS));
        } catch (IOException e) {
            return false;
        }
    }

    private static Path identity(Path file) {
        try {
            return file.toRealPath();
        } catch (IOException e) {
            return file;
        }
    }

    /** What the lecturer names herself is taken even if it is hidden, or a link. */
    private Stream<HandIn> search(Path place) {
        try {
            BasicFileAttributes kind = Files.readAttributes(place, BasicFileAttributes.class);
            if (!kind.isDirectory()) {
                return Stream.of(HandIn.of(place, kind));
            }
            try (DirectoryStream<Path> entries = Files.newDirectoryStream(place)) {
                for (Path entry : entries) {
                    Files.walkFileTree(entry, this);
                }
            }
        } catch (IOException e) {
            visitFileFailed(place, e);
        }
        return found.stream().sorted(Comparator.comparing(each -> each.file().toString()));
    }

    @Override
    public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes kind) {
        return isClutter(folder) ? FileVisitResult.SKIP_SUBTREE : FileVisitResult.CONTINUE;
    }

    @Override
    public FileVisitResult visitFile(Path file, BasicFileAttributes kind) {
        if (!isClutter(file)) {
            found.add(HandIn.of(file, kind));
        }
        return FileVisitResult.CONTINUE;
    }

    @Override
    public FileVisitResult visitFileFailed(Path file, IOException failure) {
        found.add(new HandIn(file, "it cannot be read: " + FileErrors.reason(failure)));
        return FileVisitResult.CONTINUE;
    }

    private static boolean isClutter(Path path) {
        return CLUTTER.matcher(String.valueOf(path.getFileName())).matches();
    }
}
