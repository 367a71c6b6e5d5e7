package org.plyscope;

import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.GeneralCodingRules.ACCESS_STANDARD_STREAMS;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.plyscope.game.ConnectFour;
import org.plyscope.game.Nim;
import org.plyscope.game.TicTacToe;
import org.plyscope.game.TreePosition;
import org.plyscope.search.Algorithm;

class ArchitectureTest {
    /** A package uses only those before it. */
    private static final List<String> PACKAGES = Stream.of(
                    "game",
                    "search",
                    "tree",
                    "text",
                    "io",
                    "pen",
                    "notation",
                    "games",
                    "lesson",
                    "explain",
                    "play",
                    "draw",
                    "replay",
                    "coach",
                    "export",
                    "ui",
                    "cli")
            .map(name -> "org.plyscope." + name + "..")
            .toList();

    private static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("org.plyscope");

    @Test
    void everyClassIsInAKnownPackage() {
        noClasses()
                .should()
                .resideOutsideOfPackages(PACKAGES.toArray(String[]::new))
                .check(CLASSES);
    }

    @Test
    void aPackageUsesOnlyThoseBeforeIt() {
        for (int i = 1; i < PACKAGES.size(); i++) {
            noClasses()
                    .that()
                    .resideInAnyPackage(PACKAGES.subList(0, i).toArray(String[]::new))
                    .should()
                    .dependOnClassesThat()
                    .resideInAPackage(PACKAGES.get(i))
                    .check(CLASSES);
        }
    }

    @Test
    void noPackagesFormACycle() {
        slices().matching("org.plyscope.(**)").should().beFreeOfCycles().check(CLASSES);
    }

    @Test
    void onlyItsFolderAndItsEditorKnowABoardGame() {
        Map.of(TicTacToe.class, "tictactoe", ConnectFour.class, "connect4", Nim.class, "nim")
                .forEach((game, folder) -> noClasses()
                        .that()
                        .resideOutsideOfPackages(
                                "org.plyscope.game", "org.plyscope.catalog." + folder, "org.plyscope.ui.edit.board")
                        .should()
                        .dependOnClassesThat()
                        .belongToAnyOf(game)
                        .check(CLASSES));
    }

    /** Anyone may make a typed tree. The library knows no catalogue, and counts such a tree by its own sizes. */
    @Test
    void onlyItsFolderAndItsEditorAskWhetherAPositionIsATypedTree() {
        assertThat(CLASSES.get(TreePosition.class).getInstanceofChecksWithTypeOfSelf())
                .extracting(check -> check.getOwner().getOwner().getPackageName())
                .isSubsetOf(
                        "org.plyscope.game",
                        "org.plyscope.tree",
                        "org.plyscope.catalog.typed",
                        "org.plyscope.ui.edit.tree",
                        "org.plyscope.ui.edit.draft");
    }

    @Test
    void onlyTheCatalogueKnowsTheGamesFolders() {
        noClasses()
                .that()
                .resideOutsideOfPackage("org.plyscope.catalog..")
                .should()
                .dependOnClassesThat(resideInAPackage("org.plyscope.catalog.*").and(not(resideInAPackage("..kind"))))
                .check(CLASSES);
    }

    /** Minimax stands for the whole tree, and the two alpha-betas are the default and the solver. */
    @Test
    void onlyTheGuidesTellTheSearchesApart() {
        for (Algorithm search :
                EnumSet.complementOf(EnumSet.of(Algorithm.MINIMAX, Algorithm.ALPHABETA, Algorithm.ALPHABETA_TABLE))) {
            noClasses()
                    .that()
                    .resideOutsideOfPackages("org.plyscope.search", "org.plyscope.view.explain.guide")
                    .should()
                    .accessField(Algorithm.class, search.name())
                    .check(CLASSES);
        }
    }

    @Test
    void onlyTheWindowUsesSwing() {
        noClasses()
                .that()
                .resideOutsideOfPackages("org.plyscope.ui..", "org.plyscope.cli..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("javax.swing..")
                .check(CLASSES);
    }

    @Test
    void onlyTheFrontEndsPrintOrExit() {
        noClasses()
                .that()
                .resideOutsideOfPackages("org.plyscope.ui..", "org.plyscope.cli..")
                .should(ACCESS_STANDARD_STREAMS)
                .orShould()
                .callMethod(System.class, "exit", int.class)
                .check(CLASSES);
    }
}
