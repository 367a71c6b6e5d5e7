package org.plyscope.course;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.plyscope.io.FileErrors;
import org.plyscope.io.FileNames;
import org.plyscope.text.InputException;

/** The handed-in files in a download from a course's site. Its zips stay open until this is closed. */
public final class HandIns implements AutoCloseable {
    private final List<ZipDownload> zips = new ArrayList<>();
    private final Set<Path> seen = new HashSet<>();
    private final List<HandIn> all = new ArrayList<>();

    /**
     * Finds the files, each once: in the order given, and by name within a folder and its subfolders. A zip is a folder.
     *
     * @param own the lecturer's own files, which are left out, as is any earlier table of marks
     */
    public HandIns(List<Path> places, List<Path> own) {
        InputException.refuseIf(places.stream().noneMatch(Files::exists), "no such file or folder: " + places.get(0));
        own.forEach(this::isNew);
        for (Path place : places) {
            search(place)
                    .filter(each -> !isTableOfMarks(each))
                    .sorted(Comparator.comparing(HandIn::name))
                    .forEach(all::add);
        }
        if (all.isEmpty()) {
            close();
            throw new InputException("there are no files to mark in " + places.get(0));
        }
    }

    public List<HandIn> all() {
        return all;
    }

    @Override
    public void close() {
        zips.forEach(ZipDownload::close);
    }

    static HandIn emptyFolder(String name, Path file) {
        return HandIn.refused(name, file, "the folder has no file");
    }

    private static boolean isTableOfMarks(HandIn handIn) {
        if (!handIn.name().toLowerCase(Locale.ROOT).endsWith(".csv")) {
            return false;
        }
        // A spreadsheet may have saved it again, with quotes or semicolons.
        return InputException.unlessRefused(handIn::head)
                .map(head -> new String(head, StandardCharsets.UTF_8).replaceAll("[^a-z]", ""))
                .filter(head -> head.startsWith(String.join("", Grade.FIRST_COLUMNS)))
                .isPresent();
    }

    private boolean isNew(Path file) {
        try {
            return seen.add(file.toRealPath());
        } catch (IOException e) {
            return seen.add(file);
        }
    }

    /** What the lecturer names herself is taken even if it is clutter by its name, or a link. */
    private Stream<HandIn> search(Path place) {
        if (!Files.isDirectory(place)) {
            return rowsOf(handIn(place));
        }
        Set<String> folders = new HashSet<>();
        NavigableMap<String, HandIn> files = new TreeMap<>();
        list(place, "", folders, files);
        return Platforms.rows(
                        folders,
                        files,
                        folder -> emptyFolder(place.resolve(folder).toString(), place))
                .toList()
                .stream()
                .flatMap(each ->
                        Files.isRegularFile(each.file(), LinkOption.NOFOLLOW_LINKS) ? rowsOf(each) : Stream.of(each));
    }

    private void list(Path folder, String prefix, Set<String> folders, Map<String, HandIn> files) {
        try (DirectoryStream<Path> entries = Files.newDirectoryStream(folder)) {
            for (Path entry : entries) {
                String path = prefix + entry.getFileName();
                if (Platforms.isClutter(path)) {
                    continue;
                }
                if (Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS)) {
                    folders.add(path);
                    list(entry, path + "/", folders, files);
                } else {
                    files.put(path, handIn(entry, LinkOption.NOFOLLOW_LINKS));
                }
            }
        } catch (IOException e) {
            files.put(prefix, unreadable(folder, e));
        }
    }

    private static HandIn handIn(Path file, LinkOption... links) {
        try {
            BasicFileAttributes kind = Files.readAttributes(file, BasicFileAttributes.class, links);
            if (kind.isRegularFile()) {
                return HandIn.of(file.toString(), file, kind.size(), () -> Files.newInputStream(file));
            }
            String why = kind.isSymbolicLink()
                    ? "it is a link, and those in a folder are not followed"
                    : "it is not an ordinary file";
            return HandIn.refused(file.toString(), file, why);
        } catch (IOException e) {
            return unreadable(file, e);
        }
    }

    private static HandIn unreadable(Path file, IOException failure) {
        return HandIn.refused(file.toString(), file, "it cannot be read: " + FileErrors.reason(failure));
    }

    /** A file has one row, or none if it has had one. A zip has those of its files. */
    private Stream<HandIn> rowsOf(HandIn found) {
        Path file = found.file();
        if (!isNew(file)) {
            return Stream.empty();
        } else if (!Files.isRegularFile(file) || !FileNames.endsIn(file, ".zip")) {
            return Stream.of(found);
        }
        try {
            ZipDownload zip = new ZipDownload(file);
            zips.add(zip);
            List<HandIn> inside = zip.handIns().toList();
            return inside.isEmpty()
                    ? Stream.of(HandIn.refused(found.name(), file, "the zip has no file"))
                    : inside.stream();
        } catch (IOException e) {
            String why = "it cannot be read as a zip (" + FileErrors.reason(e) + "); try to unpack it first";
            return Stream.of(HandIn.refused(found.name(), file, why));
        }
    }
}
