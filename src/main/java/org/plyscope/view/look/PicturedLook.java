package org.plyscope.view.look;

import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import org.plyscope.game.Player;
import org.plyscope.game.Position;
import org.plyscope.game.TreeNode;
import org.plyscope.game.TreePosition;
import org.plyscope.view.geom.Rect;
import org.plyscope.view.pen.Ink;
import org.plyscope.view.pen.Pen;
import org.plyscope.view.pen.TextStyle;

/** The look of a typed tree whose nodes have pictures. They are boards if all of them can be, and else text. */
final class PicturedLook implements GameLook {
    private static final List<Ink> INKS =
            List.of(Ink.MAX, Ink.MIN, Ink.CHANCE, Ink.TEXT, Ink.PATH, Ink.PRUNED, Ink.MUTED);

    /** The colour of each symbol, if the pictures are boards. */
    private final Map<String, Ink> inks = new HashMap<>();

    private final boolean hasBoards;
    private final Coordinates names;

    PicturedLook(TreePosition root) {
        Set<String> pictures = new LinkedHashSet<>();
        collect(root.node(), new HashSet<>(), pictures);
        pictures.remove("");
        Set<String> symbols = new TreeSet<>();
        hasBoards = pictures.stream().map(SymbolGrid::of).allMatch(grid -> {
            grid.ifPresent(cells -> symbols.addAll(cells.symbols()));
            return grid.isPresent();
        });
        names = hasBoards ? Coordinates.of(root) : Coordinates.NONE;
        for (Player player : Player.values()) {
            String name = root.playerName(player).toLowerCase(Locale.ROOT).replaceFirst("^player ", "");
            symbols.stream()
                    .filter(symbol -> name.startsWith(symbol.toLowerCase(Locale.ROOT)))
                    .findFirst()
                    .ifPresent(symbol -> inks.put(symbol, inkOf(root, player)));
        }
        List<Ink> free = INKS.stream().filter(ink -> !inks.containsValue(ink)).toList();
        int next = 0;
        for (String symbol : symbols) {
            if (!inks.containsKey(symbol)) {
                inks.put(symbol, free.get(next++ % free.size()));
            }
        }
    }

    @Override
    public Optional<Picture> picture(Position position, @Nullable Position before, int lastMove) {
        TreeNode node = ((TreePosition) position).node();
        if (node.picture().isEmpty()) {
            return Optional.empty();
        }
        Picture picture = gridOf(position)
                .<Picture>map(grid -> new GridPicture(grid, gridOf(before).orElse(grid), inks, names))
                .orElseGet(() -> new TextPicture(node.picture()));
        return Optional.of(node.end() == TreeNode.End.REPEATED ? new Repeated(picture) : picture);
    }

    /** X and O have the colours that they have on every other board. */
    @Override
    public Ink inkOf(Position root, Player player) {
        boolean isXFirst = root.playerName(Player.MAX).equalsIgnoreCase("X")
                && root.playerName(Player.MIN).equalsIgnoreCase("O");
        return Ink.of(isXFirst ? player.other() : player);
    }

    private Optional<SymbolGrid> gridOf(@Nullable Position position) {
        return hasBoards && position != null
                ? SymbolGrid.of(((TreePosition) position).node().picture())
                : Optional.empty();
    }

    private static void collect(TreeNode node, Set<TreeNode> seen, Set<String> pictures) {
        if (seen.add(node)) {
            pictures.add(node.picture());
            node.children().forEach(child -> collect(child, seen, pictures));
        }
    }

    /** It would else look like a game that goes on, with a score for no reason. */
    private record Repeated(Picture position) implements Picture {
        @Override
        public void paint(Pen pen, Rect area) {
            double foot = Math.min(14, 0.35 * area.height());
            position.paint(pen, new Rect(area.x(), area.y(), area.width(), area.height() - foot));
            TextStyle type = TextStyle.bold(foot, Ink.TEXT);
            double room = area.width() + 4;
            pen.centred(
                    pen.fitting(type, room, "repeated", "again", "="),
                    area.centreX(),
                    area.bottom() - foot / 2,
                    type,
                    room);
        }
    }
}
