package org.plyscope.export;

import static org.assertj.core.api.Assertions.assertThat;

import com.github.weisj.jsvg.SVGDocument;
import com.github.weisj.jsvg.parser.SVGLoader;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import javax.xml.parsers.DocumentBuilderFactory;
import org.jgrapht.Graph;
import org.jgrapht.graph.DefaultDirectedGraph;
import org.jgrapht.graph.DefaultEdge;
import org.jgrapht.nio.graphml.GraphMLImporter;
import org.jgrapht.util.SupplierUtil;
import org.plyscope.Needs;
import org.w3c.dom.NodeList;

/** Opens exported files with programs and libraries that had no part in writing them. */
public final class Readers {
    /** An imported GraphML file. */
    record Imported(Graph<String, DefaultEdge> graph, Map<String, Map<String, String>> attributes) {
        /** The tree below a vertex in nested brackets, each node as a function of its attributes. */
        String nested(String vertex, Function<Map<String, String>, String> text) {
            String children = graph.outgoingEdgesOf(vertex).stream()
                    .map(edge -> nested(graph.getEdgeTarget(edge), text))
                    .collect(Collectors.joining(","));
            return text.apply(attributes.get(vertex)) + (children.isEmpty() ? "" : "[" + children + "]");
        }
    }

    private Readers() {}

    /** Runs a program in a file's folder, demands success, and returns all that it printed. */
    static String run(Path beside, String... command) throws Exception {
        Needs.program(command[0]);
        Process process = new ProcessBuilder(command)
                .directory(beside.getParent().toFile())
                .redirectErrorStream(true)
                .start();
        process.getOutputStream().close();
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(process.waitFor()).as(output).isZero();
        return output;
    }

    /** The text of each page, with every run of white space as one space. */
    public static List<String> pdfPages(Path pdf) throws Exception {
        return pages(run(pdf, "pdftotext", "-enc", "UTF-8", pdf.toString(), "-"));
    }

    /** The same in the order of writing, where the reader's guess at columns would cut a line. */
    public static List<String> pdfPagesAsWritten(Path pdf) throws Exception {
        return pages(run(pdf, "pdftotext", "-raw", "-enc", "UTF-8", pdf.toString(), "-"));
    }

    private static List<String> pages(String text) {
        assertThat(text).doesNotContain("Syntax Warning", "Syntax Error");
        return Pattern.compile("\f")
                .splitAsStream(text)
                .map(page -> page.replaceAll("[\\s\\h]+", " "))
                .toList();
    }

    /** The first page in grey, at 96 pixels an inch. */
    static BufferedImage pdfInGrey(Path pdf) throws Exception {
        run(pdf, "pdftoppm", "-gray", "-png", "-singlefile", "-r", "96", pdf.toString(), "page");
        return ImageIO.read(pdf.resolveSibling("page.png").toFile());
    }

    public static List<String> svgTexts(Path svg) throws Exception {
        NodeList texts = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(svg.toFile())
                .getElementsByTagName("text");
        return IntStream.range(0, texts.getLength())
                .mapToObj(i -> texts.item(i).getTextContent())
                .toList();
    }

    static BufferedImage svgImage(Path svg) throws IOException {
        SVGDocument document =
                Objects.requireNonNull(new SVGLoader().load(svg.toUri().toURL()));
        BufferedImage image = new BufferedImage(
                (int) document.size().width, (int) document.size().height, BufferedImage.TYPE_INT_RGB);
        Graphics2D graphics = image.createGraphics();
        graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        document.render(null, graphics);
        return image;
    }

    /** The labels as Graphviz draws them. */
    static List<String> dotTexts(Path dot) throws Exception {
        Path svg = dot.resolveSibling("by-dot.svg");
        // Without its DOCTYPE, which the XML parser would try to fetch.
        Files.writeString(svg, run(dot, "dot", "-Tsvg", dot.toString()).replaceFirst("(?s)^.*?<!DOCTYPE[^>]*>", ""));
        return svgTexts(svg);
    }

    static Path compile(Path tex) throws Exception {
        String log = run(
                tex,
                "pdflatex",
                "-interaction=nonstopmode",
                "-halt-on-error",
                tex.getFileName().toString());
        assertThat(log).contains("(1 page").doesNotContain("Missing character");
        return tex.resolveSibling(tex.getFileName().toString().replace(".tex", ".pdf"));
    }

    static Imported graphMl(Path file) {
        Imported imported = new Imported(
                new DefaultDirectedGraph<>(SupplierUtil.createStringSupplier(), DefaultEdge::new, false),
                new HashMap<>());
        GraphMLImporter<String, DefaultEdge> importer = new GraphMLImporter<>();
        importer.setVertexFactory(id -> id);
        importer.addVertexAttributeConsumer((place, attribute) -> imported.attributes
                .computeIfAbsent(place.getFirst(), vertex -> new HashMap<>())
                .put(place.getSecond(), attribute.getValue()));
        importer.importGraph(imported.graph, file.toFile());
        return imported;
    }
}
