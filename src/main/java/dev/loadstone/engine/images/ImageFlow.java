package dev.loadstone.engine.images;

import dev.loadstone.data.row.Row;
import dev.loadstone.data.store.contribution.Contribution;
import dev.loadstone.engine.errors.PackageErrors;
import dev.loadstone.engine.errors.RecordNumbers;
import dev.loadstone.engine.figures.PackageStep;
import dev.loadstone.engine.program.ImageLogic;
import dev.loadstone.engine.program.ImageTerms;
import dev.loadstone.engine.steps.Sink;
import dev.loadstone.model.definition.StoreType;
import dev.loadstone.model.plan.FieldUpdate;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntSupplier;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Takes a package's rows through the logic so that its before images and deletions take effect. For one worker. */
public final class ImageFlow {
    private final ImageLogic logic;
    private final ImageTerms terms;
    private final Sink sink;
    private final ImageRefusals refusals;
    private final TakenBackRows undoing;
    private final ForeignImages foreign;
    private final Set<String> stackedSources;
    private final BitSet neverUpdated = new BitSet();
    private final @Nullable ChangeLog changeLog;

    private record ChangeLog(ImageTriage triage, ImageRun run, CodedImages coded) {}

    /**
     * The rows for the target, in any order.
     *
     * @param negates whether before images are among them
     * @param ranRowByRow whether the logic had to run on each row alone
     */
    public record Outcome(List<Row> rows, List<Contribution> contributions, boolean negates, boolean ranRowByRow) {
        public static Outcome nothing() {
            return new Outcome(new ArrayList<>(), List.of(), false, false);
        }
    }

    /**
     * The real run of a package.
     *
     * @param logic gives the rows for the target that source rows make, and sets those in error aside
     */
    public record Passage(
            UnaryOperator<List<Row>> logic,
            PackageErrors errors,
            @SuppressWarnings("ArrayRecordComponent") long[] positions,
            int records,
            Function<Row, @Nullable BitSet> notUpdated) {}

    public ImageFlow(
            ImageLogic logic,
            Sink sink,
            ImageSigns signs,
            List<Row> stacked,
            IntSupplier packageNumber,
            Function<List<Row>, Optional<List<Row>>> dryRun) {
        this.logic = logic;
        this.sink = sink;
        terms = sink.terms();
        refusals = new ImageRefusals(logic, terms, packageNumber);
        undoing = new TakenBackRows(logic, terms, refusals);
        foreign = new ForeignImages(logic, terms, refusals, undoing);
        List<FieldUpdate> updates = logic.plan().updates();
        for (int slot = 0; slot < updates.size() && logic.plan().target().type().overwrites(); slot++) {
            neverUpdated.set(slot, updates.get(slot) == FieldUpdate.KEEP_UNLESS_SET);
        }
        stackedSources = terms.keeps()
                ? stacked.stream()
                        .map(logic.sourceKeys()::of)
                        .filter(Objects::nonNull)
                        .collect(Collectors.toSet())
                : Set.of();
        changeLog = logic.changeLogs().isEmpty()
                ? null
                : new ChangeLog(
                        new ImageTriage(logic, sink, signs, refusals),
                        new ImageRun(logic, terms, signs, refusals, dryRun),
                        new CodedImages(logic, refusals));
    }

    public ForeignImages foreign() {
        return foreign;
    }

    /** A version of a source row must not overtake an earlier one that is on the error stack. */
    public void holdBehindStack(List<Row> rows, PackageErrors errors) {
        for (Row row : stackedSources.isEmpty() ? List.<Row>of() : rows) {
            if (stackedSources.contains(logic.sourceKeys().of(row))) {
                errors.hold(RecordNumbers.of(row));
            }
        }
    }

    public Outcome run(List<Row> rows, Passage passage) throws SQLException {
        foreign.beginPackage();
        List<Image> images = changeLog == null ? List.of() : changeLog.triage().sort(rows);
        if (changeLog == null || images.isEmpty()) {
            return runWithoutImages(rows, passage);
        }
        boolean hasOtherMembers = images.size() < rows.size();
        boolean hasBeforeImages = images.stream().anyMatch(image -> Image.isBefore(image.mode()));
        PackageErrors errors = passage.errors();
        for (Image image : hasBeforeImages ? images : List.<Image>of()) {
            if (terms.keeps()) {
                errors.hasKey(image.record(), image.source());
            }
            if (image.treatment().takesBack()) {
                sink.observeTakingBack(image.record(), image.skipsLogic());
            }
        }
        ImageResults results =
                changeLog.run().run(rows, images, passage.records(), logicOrNothing(passage), errors::isTaken);
        PackageContributions contributions = newContributions(passage, hasBeforeImages);
        List<Row> undone = new ImageAssembly(
                        logic, undoing, changeLog.coded(), refusals, contributions, results, errors::isTaken)
                .takeBack(images, changeLog.run().tryModes(images));
        List<Row> written = new ArrayList<>(results.written());
        RecordNumbers.sort(written, passage.records());
        if (hasOtherMembers && settlesKeys()) {
            keepOtherMembers(written, images, contributions);
        }
        written.addAll(undone);
        boolean negates = !undone.isEmpty() || (hasBeforeImages && logic.passesImagesAsTheyAre());
        if (logic.plan().target().type() == StoreType.MASTER && logic.passesImagesAsTheyAre()) {
            keepOnlySums(written, images);
        }
        return new Outcome(
                written,
                contributions.toList(),
                negates || foreign.hasBeforeImages(),
                changeLog.run().takeRanRowByRow());
    }

    private BitSet withNeverUpdated(@Nullable BitSet slots) {
        if (slots == null) {
            return neverUpdated;
        }
        BitSet both = (BitSet) slots.clone();
        both.or(neverUpdated);
        return both;
    }

    private PackageContributions newContributions(Passage passage, boolean hasBeforeImages) {
        return new PackageContributions(
                terms,
                passage.positions(),
                row -> withNeverUpdated(passage.notUpdated().apply(row)),
                hasBeforeImages);
    }

    private Outcome runWithoutImages(List<Row> rows, Passage passage) {
        List<Row> written = passage.logic().apply(rows);
        PackageContributions contributions = newContributions(passage, false);
        if (settlesKeys()) {
            RecordNumbers.sort(written, passage.records());
            keepOtherMembers(written, List.of(), contributions);
        }
        return new Outcome(written, contributions.toList(), foreign.hasBeforeImages(), false);
    }

    private boolean settlesKeys() {
        return terms.keeps() && logic.plan().target().type().overwrites();
    }

    /** A key must stay while a union's member without a change log has a row for it. */
    private void keepOtherMembers(List<Row> written, List<Image> images, PackageContributions contributions) {
        BitSet logged = new BitSet();
        images.forEach(image -> logged.set(image.record()));
        written.stream()
                .filter(row -> !logged.get(RecordNumbers.of(row)) && undoing.setsValues(row))
                .forEach(row -> contributions.leave(row, RecordNumbers.of(row)));
    }

    /** Routines do not run on a package of which nothing is left for them. */
    private UnaryOperator<List<Row>> logicOrNothing(Passage passage) {
        return rows -> {
            if (!rows.isEmpty()) {
                return passage.logic().apply(rows);
            }
            sink.observe(PackageStep.EXIT, rows);
            sink.observe(PackageStep.START, rows);
            sink.observe(PackageStep.RULES, rows);
            return rows;
        };
    }

    private void keepOnlySums(List<Row> results, List<Image> images) {
        BitSet before = new BitSet();
        images.stream().filter(image -> Image.isBefore(image.mode())).forEach(image -> before.set(image.record()));
        results.stream().filter(row -> before.get(RecordNumbers.of(row))).forEach(undoing::keepOnlySums);
    }
}
