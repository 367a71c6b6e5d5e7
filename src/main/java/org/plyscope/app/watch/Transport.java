package org.plyscope.app.watch;

import java.util.List;
import java.util.Optional;
import org.plyscope.app.model.Command;
import org.plyscope.app.model.Notice;
import org.plyscope.app.model.Pick;
import org.plyscope.app.model.Playhead;
import org.plyscope.app.model.Workbench;
import org.plyscope.text.Words;
import org.plyscope.view.explain.step.Narration;

/** What stands under Watch's tree: the sentence, the step's number, and the speed, in steps a second. */
public final class Transport implements Pick<Double> {
    /** Where the keyboard's focus goes when the offers have changed. */
    public enum Focus {
        STAYS,
        FIRST_OFFER,
        SENTENCE
    }

    /** How long the lecture view shows its controls after the pointer has moved. */
    public static final int CONTROLS_MILLIS = 2_500;

    private static final List<Double> SPEEDS = List.of(0.5, 1.0, 2.0, 4.0, 10.0, 50.0, 1_000.0, 20_000.0);
    private static final int SHORTEST_TICK_MILLIS = 20;

    private final Workbench bench;
    private double speed = 1;

    private final WatchCommands commands;
    private List<Notice.Offer> offers = List.of();

    public Transport(Workbench bench, WatchCommands commands) {
        this.bench = bench;
        this.commands = commands;
    }

    /** The buttons beside the sentence. The list stays the same one as long as their labels do. */
    public List<Notice.Offer> offers() {
        List<String> labels = commands.offers().stream().map(Command::label).toList();
        if (!labels.equals(offers.stream().map(Notice.Offer::label).toList())) {
            offers = labels.stream()
                    .map(label -> new Notice.Offer(
                            label,
                            () -> commands.offers().stream()
                                    .filter(offer -> offer.label().equals(label))
                                    .findFirst()
                                    .ifPresent(Command::run)))
                    .toList();
        }
        return offers;
    }

    /** A lesson's one answer takes the focus. On one of several, that would look like a hint. */
    public Focus focus() {
        // The lesson's last offer is its way out.
        int answers = bench.presentation().isGuided() ? offers.size() - 1 : 0;
        return answers > 1 ? Focus.SENTENCE : answers == 1 ? Focus.FIRST_OFFER : Focus.STAYS;
    }

    /** The sentences of the step. Before the first, the headline is an invitation to take it. */
    public Narration narration(boolean isTouched) {
        Playhead playhead = bench.playhead();
        Optional<Narration> taught = commands.lesson.narration();
        Narration said = taught.orElseGet(playhead::narration);
        if (taught.isPresent() || playhead.moment() > 0 || playhead.replay().isOfTrace()) {
            return said;
        }
        boolean hasNote = playhead.replay().lanes() == 1
                && !playhead.replay().introduction().note().isEmpty()
                && !bench.presentation().asksClass();
        String invitation =
                isTouched ? "Tap Step to take the first step." : "Press → to take the first step, or Space to run.";
        return new Narration(invitation, hasNote ? said.detail() : said.headline() + " " + said.detail());
    }

    /** For a class that is being asked, nothing tells how much is to come. */
    public String counter() {
        return "Step " + Words.count(bench.playhead().moment())
                + (bench.presentation().asksClass() ? "" : " of " + total());
    }

    /** A label that is as wide as this never makes the timeline jitter. */
    public String widestCounter() {
        return ("Step " + total() + " of " + total()).replaceAll("[0-9]", "4");
    }

    /** How often a shell calls {@link #tick} while the steps run. */
    public int tickMillis() {
        return (int) Math.max(SHORTEST_TICK_MILLIS, 1000 / speed);
    }

    public void tick() {
        bench.playhead().playOn((int) Math.max(1, speed * SHORTEST_TICK_MILLIS / 1000));
    }

    @Override
    public String name() {
        return "Speed";
    }

    @Override
    public String tip() {
        return "Steps a second while running";
    }

    @Override
    public List<Double> entries() {
        return SPEEDS;
    }

    @Override
    public Double chosen() {
        return speed;
    }

    @Override
    public String label(Double entry) {
        return (entry < 1 ? "½" : Words.count(entry.longValue())) + "×";
    }

    @Override
    public void pick(Double entry) {
        speed = entry;
        bench.changed().fire();
    }

    private String total() {
        return Words.count(bench.playhead().last());
    }
}
