package org.plyscope.desktop;

import com.formdev.flatlaf.util.SystemInfo;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;
import org.plyscope.app.model.Signal;
import org.plyscope.app.watch.SymbolKey;
import org.plyscope.desktop.kit.DesktopShell;
import org.plyscope.desktop.kit.Painted;
import org.plyscope.desktop.kit.Widgets;

/** One page on how to read the picture and use the mouse. The keys are in the menus. */
final class Help {
    private static final int WIDTH = 600;

    private Help() {}

    static void show(DesktopShell shell) {
        SymbolKey key = new SymbolKey(shell.bench());
        Painted symbols = Painted.of(SymbolKey.TITLE, key, new Signal());
        symbols.getAccessibleContext().setAccessibleDescription(key.description());
        JPanel page = new JPanel(new MigLayout("insets 14, wrap 1"));
        page.add(symbols, "w " + WIDTH + "!, h " + (int) key.height(WIDTH) + "!");
        page.add(Widgets.caption("Click a node to open it, or right-click for more. "
                + (SystemInfo.isMacOS ? "⌘ and scroll" : "The wheel") + " zooms, and a drag pans."));
        Widgets.dialog(shell.frame(), SymbolKey.TITLE, page, () -> {});
    }
}
