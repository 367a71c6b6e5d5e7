package org.plyscope;

import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.core.domain.properties.HasName.Predicates.nameMatching;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.GeneralCodingRules.ACCESS_STANDARD_STREAMS;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.plyscope.catalog.Games;
import org.plyscope.game.ConnectFour;
import org.plyscope.game.Nim;
import org.plyscope.game.TicTacToe;
import org.plyscope.game.TreePosition;
import org.plyscope.input.Options;
import org.plyscope.platform.SeededRandom;
import org.plyscope.rules.Rules;
import org.plyscope.search.Algorithm;
import org.plyscope.search.Budget;

class ArchitectureTest {
    /** A package uses only those before it. */
    private static final List<String> PACKAGES = Stream.of(
                    "platform",
                    "game",
                    "search",
                    "tree",
                    "text",
                    "input",
                    "view",
                    "catalog",
                    "teach",
                    "app",
                    "io",
                    "jvm",
                    "rules",
                    "check",
                    "course",
                    "export",
                    "desktop",
                    "web",
                    "cli")
            .map(name -> "org.plyscope." + name + "..")
            .toList();

    /** These run in a browser too. */
    private static final String[] CORE =
            PACKAGES.subList(0, PACKAGES.indexOf("org.plyscope.io..")).toArray(String[]::new);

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
    void theCoreTouchesNoScreenFileProcessOrThread() {
        noClasses()
                .that()
                .resideInAnyPackage(CORE)
                .should()
                .dependOnClassesThat(resideInAnyPackage(
                                "java.awt..",
                                "javax..",
                                "com.formdev..",
                                "java.nio.file..",
                                "java.nio.channels..",
                                "org.teavm..")
                        .or(
                                nameMatching(
                                        "java\\.io\\.(File|RandomAccess).*|java\\.lang\\.(Thread|Process.*|Runtime)|java\\.util\\.Timer"))
                        .or(nameMatching("java\\.net\\.(?!URL(En|De)coder).*"))
                        .or(nameMatching("java\\.util\\.concurrent\\.(Executors|Completable|ForkJoin|Thread).*")))
                .check(CLASSES);
    }

    /** In a browser, the JDK's generator gives other numbers for the same seed. */
    @Test
    void theCoreSeedsOnlyItsOwnGenerator() {
        noClasses()
                .that()
                .resideInAnyPackage(CORE)
                .and()
                .doNotBelongToAnyOf(SeededRandom.class)
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(Random.class, SplittableRandom.class)
                .check(CLASSES);
    }

    @Test
    void theViewReadsNoTextAndTheInputDrawsNothing() {
        noClasses()
                .that()
                .resideInAPackage("org.plyscope.view..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("org.plyscope.input..", "org.plyscope.catalog..")
                .check(CLASSES);
        noClasses()
                .that()
                .resideInAPackage("org.plyscope.input..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("org.plyscope.view..", "java.awt..")
                .check(CLASSES);
    }

    /** A string leaves no dependency between classes, so this reads the source. */
    @Test
    void noGameIsAskedForByItsId() throws IOException {
        try (Stream<Path> files = Files.walk(Path.of("src/main/java"))) {
            // The folders of the games state their ids, and one example is called nim.
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                if (!file.toString().matches(".*(Kind|Examples)\\.java")) {
                    String source = Files.readString(file);
                    assertThat(Games.boards()).as("%s", file).noneMatch(game -> source.contains('"' + game.id() + '"'));
                    assertThat(source)
                            .as("%s", file)
                            .doesNotContainPattern("(GAME|id\\(\\)|named)[^;]*\"" + Games.TREE.id() + "\"");
                }
            }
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
                                "org.plyscope.game",
                                "org.plyscope.catalog." + folder,
                                "org.plyscope.app.edit.board",
                                "org.plyscope.desktop.edit.board")
                        .should()
                        .dependOnClassesThat()
                        .belongToAnyOf(game)
                        .check(CLASSES));
    }

    /** A typed tree is part of the library. It is looked into only for its sizes, names, leaves and counts, or to edit it. */
    @Test
    void fewAskWhetherAPositionIsATypedTree() {
        assertThat(CLASSES.get(TreePosition.class).getInstanceofChecksWithTypeOfSelf())
                .extracting(check -> check.getOwner().getOwner().getPackageName())
                .isSubsetOf(
                        "org.plyscope.game",
                        "org.plyscope.search",
                        "org.plyscope.tree",
                        "org.plyscope.catalog.typed",
                        "org.plyscope.desktop.edit.tree",
                        "org.plyscope.app.edit",
                        "org.plyscope.app.edit.tree",
                        "org.plyscope.text",
                        "org.plyscope.catalog.lesson",
                        "org.plyscope.view.explain.step",
                        "org.plyscope.view.draw.model");
    }

    @Test
    void onlyTheCatalogueKnowsTheGamesFolders() {
        noClasses()
                .that()
                .resideOutsideOfPackage("org.plyscope.catalog..")
                .should()
                .dependOnClassesThat(
                        resideInAPackage("org.plyscope.catalog.*").and(not(resideInAnyPackage("..kind", "..lesson"))))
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
                .resideOutsideOfPackages("org.plyscope.desktop..", "org.plyscope.cli..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("javax.swing..")
                .check(CLASSES);
    }

    @Test
    void onlyTheFrontEndsPrintOrExit() {
        noClasses()
                .that()
                .resideOutsideOfPackages("org.plyscope.desktop..", "org.plyscope.cli..")
                // That is the main class of another process.
                .and()
                .doNotHaveSimpleName("JavaRules")
                .should(ACCESS_STANDARD_STREAMS)
                .orShould()
                .callMethod(System.class, "exit", int.class)
                .check(CLASSES);
    }

    @Test
    void onlyAFlagAndAMenuCommandRunAGamesRules() {
        assertThat(CLASSES.get(Rules.class)
                        .getMethod("run", Options.class, Budget.class)
                        .getCallsOfSelf())
                .extracting(call -> call.getOriginOwner().getSimpleName())
                .containsOnly("PositionCommand", "RulesCommands");
        noClasses()
                .that()
                .haveNameNotMatching(".*\\.(Jdk|Python|PythonRun|RulesProcess)")
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(ProcessBuilder.class)
                .check(CLASSES);
    }
}
