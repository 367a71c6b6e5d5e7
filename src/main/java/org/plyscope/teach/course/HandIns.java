package org.plyscope.teach.course;

import java.io.IOException;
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
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipFile;
import org.plyscope.io.FileErrors;
import org.plyscope.io.FileNames;
import org.plyscope.text.InputException;

/** Finds the handed-in files in a download from a course's site. */
public final class HandIns extends SimpleFileVisitor<Path> {
    /** What systems and tools leave in folders. No student meant to hand it in. */
    private static final Pattern CLUTTER =
            Pattern.compile("(?is)\\.++[^.].*|__MACOSX|__pycache__|Thumbs\\.db|desktop\\.ini|~\\$.*");

    private final List<HandIn> found = new ArrayList<>();

    private HandIns() {}

    /**
     * Returns the files, each once: in the order given, and by name within a folder and its subfolders. A zip is a folder.
     *
     * @param own the lecturer's own files, which are left out, as is any earlier table of marks
     */
    public static List<HandIn> in(List<Path> places, List<Path> own) {
        InputException.refuseIf(places.stream().noneMatch(Files::exists), "no such file or folder: " + places.get(0));
        Set<HandIn> seen = own.stream()
                .map(file -> identity(new HandIn(file, "", "")))
                .collect(Collectors.toCollection(HashSet::new));
        List<HandIn> all = places.stream()
                .flatMap(place -> new HandIns().search(place))
                .filter(each -> seen.add(each.obstacle().isEmpty() ? identity(each) : each))
                .filter(each -> !isTableOfMarks(each))
                .toList();
        InputException.refuseIf(all.isEmpty(), "there are no files to mark in " + places.get(0));
        return all;
    }

    private static boolean isTableOfMarks(HandIn handIn) {
        if (!handIn.name().toLowerCase(Locale.ROOT).endsWith(".csv")) {
            return false;
        }
        try {
            // A spreadsheet may have saved it again, with quotes or semicolons.
            String head = new String(handIn.head(), StandardCharsets.UTF_8).replaceAll("[^a-z]", "");
            return head.startsWith(String.join("", Grade.COLUMNS));
        } catch (InputException unreadable) {
            return false;
        }
    }

    private static HandIn identity(HandIn handIn) {
        try {
            return new HandIn(handIn.file().toRealPath(), handIn.entry(), "");
        } catch (IOException e) {
            return handIn;
        }
    }

    /** What the lecturer names herself is taken even if it is hidden, or a link. */
    private Stream<HandIn> search(Path place) {
        try {
            BasicFileAttributes kind = Files.readAttributes(place, BasicFileAttributes.class);
            if (!kind.isDirectory()) {
                add(place, kind);
                return sorted();
            }
            try (DirectoryStream<Path> entries = Files.newDirectoryStream(place)) {
                for (Path entry : entries) {
                    Files.walkFileTree(entry, this);
                }
            }
        } catch (IOException e) {
            visitFileFailed(place, e);
        }
        return sorted();
    }

    private Stream<HandIn> sorted() {
        return found.stream().sorted(Comparator.comparing(HandIn::name));
    }

    private void add(Path file, BasicFileAttributes kind) {
        if (!kind.isRegularFile() || !FileNames.endsIn(file, ".zip")) {
            found.add(HandIn.of(file, kind));
            return;
        }
        try (ZipFile zip = HandIn.openZip(file)) {
            Set<String> names = new HashSet<>();
            zip.stream()
                    .filter(entry -> !entry.isDirectory()
                            && Stream.of(entry.getName().split("[/\\\\]")).noneMatch(CLUTTER.asMatchPredicate()))
                    .forEach(entry -> found.add(
                            names.add(entry.getName())
                                    ? HandIn.of(file, entry)
                                    : new HandIn(
                                            file,
                                            entry.getName(),
                                            "the zip has two files of this name, and only one was marked")));
        } catch (IOException e) {
            found.add(new HandIn(
                    file, "", "it cannot be read as a zip (" + FileErrors.reason(e) + "); try to unpack it first"));
        }
    }

    @Override
    public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes kind) {
        return isClutter(folder) ? FileVisitResult.SKIP_SUBTREE : FileVisitResult.CONTINUE;
    }

    @Override
    public FileVisitResult visitFile(Path file, BasicFileAttributes kind) {
        if (!isClutter(file)) {
            add(file, kind);
        }
        return FileVisitResult.CONTINUE;
    }

    @Override
    public FileVisitResult visitFileFailed(Path file, IOException failure) {
        found.add(new HandIn(file, "", "it cannot be read: " + FileErrors.reason(failure)));
        return FileVisitResult.CONTINUE;
    }

    private static boolean isClutter(Path path) {
        return CLUTTER.matcher(String.valueOf(path.getFileName())).matches();
    }
}
