package dev.loadstone.engine.images;

import dev.loadstone.data.row.Row;
import dev.loadstone.data.store.contribution.Contribution;
import dev.loadstone.data.store.contribution.Contribution.Kind;
import dev.loadstone.engine.program.ImageTerms;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What the source keys of one package contribute, as their images follow each other. */
final class PackageContributions {
    private static final String NO_SOURCE = "";

    private final ImageTerms terms;
    private final long[] positions;
    private final Function<Row, @Nullable BitSet> notUpdated;
    private final boolean followsKeys;
    private final List<Contribution> all = new ArrayList<>();
    private final Map<String, Span> latest = new HashMap<>();

    private record Span(int from, int to) {}

    /** @param followsKeys whether the package has before images, so that a key can come twice */
    PackageContributions(
            ImageTerms terms, long[] positions, Function<Row, @Nullable BitSet> notUpdated, boolean followsKeys) {
        this.terms = terms;
        this.positions = positions;
        this.notUpdated = notUpdated;
        this.followsKeys = followsKeys;
    }

    /** The rows take the place of what the key had. They are copied, since a cube's are yet to be merged. */
    void put(Image image, List<Row> rows) {
        if (!terms.keeps()) {
            return;
        }
        int from = withdraw(image);
        Kind kind = terms.replaces() ? Kind.CHANGED : Kind.ADDED;
        for (Row row : rows) {
            all.add(new Contribution(
                    image.source(), kind, row.copy(), notUpdated.apply(row), positions[image.record() - 1], false));
        }
        if (rows.isEmpty() && terms.replaces()) {
            all.add(Contribution.note(image.source(), Kind.NOTHING));
        }
        follow(image, from);
    }

    /** No image will take the row back, but it holds its key in the target when other rows leave that. */
    void leave(Row row, int record) {
        if (terms.keeps()) {
            all.add(new Contribution(
                    NO_SOURCE, Kind.ADDED, row.copy(), notUpdated.apply(row), positions[record - 1], false));
        }
    }

    void putCombined(Image image) {
        if (terms.keeps()) {
            int from = withdraw(image);
            all.add(Contribution.note(image.source(), Kind.COMBINED));
            follow(image, from);
        }
    }

    private void follow(Image image, int from) {
        if (followsKeys) {
            latest.put(image.source(), new Span(from, all.size()));
        }
    }

    /** Marks what the key has from this package as taken back, and returns the place of the next entry. */
    private int withdraw(Image image) {
        Span span = followsKeys ? latest.get(image.source()) : null;
        for (int index = span == null ? 0 : span.from(); span != null && index < span.to(); index++) {
            all.set(index, all.get(index).asTakenBack());
        }
        return all.size();
    }

    /** What the key has in the target when this image comes; null if a routine has combined it with other rows. */
    @Nullable
    List<Row> before(Image image) {
        Span span = latest.get(image.source());
        if (span == null) {
            return image.share() == null ? List.of() : image.share().rows();
        }
        List<Contribution> entries = all.subList(span.from(), span.to());
        return entries.stream().anyMatch(entry -> entry.kind() == Kind.COMBINED)
                ? null
                : entries.stream()
                        .map(Contribution::row)
                        .filter(Objects::nonNull)
                        .toList();
    }

    /** Without the notes that a later image of the package has outdated. */
    List<Contribution> toList() {
        all.removeIf(entry -> entry.takenBack() && entry.row() == null);
        return all;
    }
}
