package dev.loadstone.engine.images;

import dev.loadstone.data.row.Row;
import dev.loadstone.engine.errors.RecordNumbers;
import dev.loadstone.engine.program.ImageLogic;
import dev.loadstone.engine.program.ImageTerms;
import dev.loadstone.model.definition.StoreType;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Takes a package from a change log through the logic, and finds out which result belongs to which image. */
final class ImageRun {
    private final ImageLogic logic;
    private final ImageTerms terms;
    private final ImageSigns signs;
    private final ImageRefusals refusals;
    private final Function<List<Row>, Optional<List<Row>>> dryRun;
    private final RowAttribution attribution;
    private final boolean combines;
    private boolean ranRowByRow;

    /** @param dryRun gives, without a trace, the rows for the target that copies of source rows make */
    ImageRun(
            ImageLogic logic,
            ImageTerms terms,
            ImageSigns signs,
            ImageRefusals refusals,
            Function<List<Row>, Optional<List<Row>>> dryRun) {
        this.logic = logic;
        this.terms = terms;
        this.signs = signs;
        this.refusals = refusals;
        this.dryRun = dryRun;
        attribution = new RowAttribution(logic, dryRun);
        combines = logic.facts().combinesRows().isPresent();
    }

    /** @param steps the real run of the logic, which sets the rows in error aside */
    ImageResults run(
            List<Row> rows, List<Image> images, int records, UnaryOperator<List<Row>> steps, IntPredicate inError) {
        BitSet replayed = recordsOf(images, Image::isReplayed);
        BitSet aside = recordsOf(images, Image::skipsLogic);
        List<Row> due = filter(rows, row -> !aside.get(RecordNumbers.of(row)));
        List<Row> originals = combines || logic.code().hasPackageRoutines()
                ? due.stream().map(Row::copy).toList()
                : List.of();
        List<Row> together = combines ? filter(due, row -> !replayed.get(RecordNumbers.of(row))) : due;
        BitSet given = new BitSet();
        together.forEach(row -> given.set(RecordNumbers.of(row)));
        signs.replay(record -> record > 0 && replayed.get(record));
        List<Row> results = steps.apply(together);
        signs.replay(record -> false);
        if (!combines
                && results.stream().allMatch(row -> RecordNumbers.of(row) > 0 && given.get(RecordNumbers.of(row)))) {
            return new ImageResults(
                    filter(results, row -> !replayed.get(RecordNumbers.of(row))), results, records, true, true);
        }
        List<Row> sound = filter(originals, row -> !inError.test(RecordNumbers.of(row)));
        List<Row> loaded = filter(sound, row -> !replayed.get(RecordNumbers.of(row)));
        return attribute(
                loaded,
                combines || replayed.isEmpty() ? results : runDry(loaded),
                workOut(filter(sound, row -> replayed.get(RecordNumbers.of(row)))),
                records,
                !aside.isEmpty() || !replayed.isEmpty());
    }

    private ImageResults attribute(
            List<Row> loaded, List<Row> together, List<Row> workedOut, int records, boolean hasBeforeImages) {
        List<Row> shares = terms.keeps() || hasBeforeImages ? oneByOne(loaded, together) : null;
        if (shares == null) {
            return new ImageResults(together, workedOut, records, false, false);
        }
        // Only between before images does the order of a key's rows matter.
        boolean writesShares = hasBeforeImages && (logic.addsUp() || !combines);
        List<Row> all = new ArrayList<>(shares);
        all.addAll(workedOut);
        return new ImageResults(writesShares ? shares : together, all, records, true, writesShares);
    }

    /** Null if the rows alone do not give what they gave together. */
    private @Nullable List<Row> oneByOne(List<Row> source, List<Row> together) {
        ranRowByRow |= source.size() > 1;
        return attribution
                .oneByOne(source)
                .filter(shares -> !combines || !logic.addsUp() || attribution.addUpAlike(shares, together))
                .orElse(null);
    }

    private List<Row> workOut(List<Row> earlierRows) {
        if (earlierRows.isEmpty()) {
            return List.of();
        }
        signs.replay(record -> true);
        try {
            List<Row> together = runDry(earlierRows);
            List<Row> shares = oneByOne(earlierRows, together);
            if (shares != null) {
                return shares;
            }
            int first = RecordNumbers.of(earlierRows.get(0));
            if (!terms.acceptsInexact() && (combines || logic.plan().target().type() != StoreType.CUBE)) {
                throw refusals.combined(first);
            }
            together.forEach(row -> RecordNumbers.set(row, first));
            return together;
        } finally {
            signs.replay(record -> false);
        }
    }

    ModeTrials tryModes(List<Image> images) {
        return new ModeTrials(trial -> {
            signs.replay(record -> trial == ModeTrials.Trial.WITHOUT_MODE);
            try {
                return withMode(images, trial::modeOf);
            } finally {
                signs.replay(record -> false);
            }
        });
    }

    /** By record, what the logic makes of the coded before images if they have this mode. */
    private Map<Integer, List<Row>> withMode(List<Image> images, Function<Image, String> mode) {
        List<Row> rows = new ArrayList<>();
        for (Image image : images) {
            if (image.asItWas() != null) {
                Row row = image.asItWas().copy();
                row.setText(logic.modeSlot(), mode.apply(image));
                rows.add(row);
            }
        }
        if (rows.isEmpty()) {
            return Map.of();
        }
        List<Row> results = runDry(rows);
        if (results.stream().anyMatch(row -> RecordNumbers.of(row) == 0)) {
            results = attribution.oneByOne(rows).orElseThrow(() -> refusals.combined(RecordNumbers.of(rows.get(0))));
        }
        return results.stream().collect(Collectors.groupingBy(RecordNumbers::of));
    }

    private List<Row> runDry(List<Row> source) {
        return dryRun.apply(source)
                .orElseThrow(() -> refusals.failure(
                        RecordNumbers.of(source.get(0)),
                        "A routine fails when before images and after images go through it apart, so what the before"
                                + " images take back cannot be worked out. Load with mode: full and repeat: replace."));
    }

    /** Whether rows had to be run alone since the last call. */
    boolean takeRanRowByRow() {
        boolean ran = ranRowByRow;
        ranRowByRow = false;
        return ran;
    }

    private static BitSet recordsOf(List<Image> images, Predicate<Image> wanted) {
        BitSet records = new BitSet();
        images.stream().filter(wanted).forEach(image -> records.set(image.record()));
        return records;
    }

    private static List<Row> filter(List<Row> rows, Predicate<Row> wanted) {
        return rows.stream().filter(wanted).collect(Collectors.toCollection(ArrayList::new));
    }
}
