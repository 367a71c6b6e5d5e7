package org.plyscope.course;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.plyscope.text.InputException;

/** The handed-in files in a zip, which stays open while they are marked. */
final class ZipDownload implements AutoCloseable {
    /** No reader takes more, so a larger entry is refused by its size, without being unpacked for its checksum. */
    private static final long MOST_CHECKED = 256L << 20;

    private final Path file;
    private final ZipFile zip;

    ZipDownload(Path file) throws IOException {
        this.file = file;
        this.zip = open(file);
    }

    /** A name without the mark for UTF-8 is in the code page of DOS, says the format. But a Mac leaves the mark out. */
    private static ZipFile open(Path file) throws IOException {
        try {
            return new ZipFile(file.toFile(), StandardCharsets.UTF_8);
        } catch (ZipException namesAreNoUtf8) {
            return new ZipFile(file.toFile(), Charset.forName("IBM437"));
        }
    }

    Stream<HandIn> handIns() {
        Set<String> folders = new HashSet<>();
        NavigableMap<String, HandIn> files = new TreeMap<>();
        List<HandIn> twins = new ArrayList<>();
        for (ZipEntry entry : Collections.list(zip.entries())) {
            // A Mac writes ü as u and two dots, which would not match the name in a list of the class.
            String path =
                    Normalizer.normalize(entry.getName(), Normalizer.Form.NFC).replace('\\', '/');
            for (int slash = path.indexOf('/', 1); slash > 0; slash = path.indexOf('/', slash + 1)) {
                folders.add(path.substring(0, slash));
            }
            if (path.endsWith("/") || Platforms.isClutter(path)) {
                continue;
            }
            HandIn handIn = HandIn.of(file + "/" + path, file, entry.getSize(), () -> checked(entry));
            if (files.putIfAbsent(path, handIn) != null) {
                twins.add(HandIn.refused(
                        handIn.name(), file, "the zip has two files of this name, and only one was marked"));
            }
        }
        return Stream.concat(
                Platforms.rows(folders, files, folder -> HandIns.emptyFolder(file + "/" + folder, file)),
                twins.stream());
    }

    /** Java does not compare an entry's checksum, and one changed digit would look like a student's slip. */
    private InputStream checked(ZipEntry listed) throws IOException {
        ZipEntry entry = zip.getEntry(listed.getName());
        if (entry.getSize() <= MOST_CHECKED) {
            try (CheckedInputStream in = new CheckedInputStream(zip.getInputStream(entry), new CRC32())) {
                InputException.refuseIf(
                        in.skip(entry.getSize() + 1) != entry.getSize()
                                || in.getChecksum().getValue() != entry.getCrc(),
                        "it is damaged in the zip, as its checksum shows; download the zip again");
            }
        }
        return zip.getInputStream(entry);
    }

    @Override
    public void close() {
        try {
            zip.close();
        } catch (IOException e) {
            // It was only read, so nothing is lost.
        }
    }
}
