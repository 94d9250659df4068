package dev.loadstone.engine.images;

import dev.loadstone.data.row.Row;
import dev.loadstone.engine.images.ModeTrials.Trial;
import dev.loadstone.engine.program.ImageLogic;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** Goes through a package's images in order, and gives the rows that take back what they replace. */
record ImageAssembly(
        ImageLogic logic,
        TakenBackRows undoing,
        CodedImages coded,
        ImageRefusals refusals,
        PackageContributions contributions,
        ImageResults results,
        IntPredicate inError) {

    List<Row> takeBack(List<Image> images, ModeTrials trials) {
        List<Row> rows = new ArrayList<>();
        for (int index = 0; index < images.size(); index++) {
            Image image = images.get(index);
            if (inError.test(image.record()) || image.treatment() == Image.Treatment.IGNORE) {
                continue;
            }
            if (image.treatment() == Image.Treatment.LOAD) {
                keep(image);
                continue;
            }
            List<Row> successors = successors(image, index + 1 < images.size() ? images.get(index + 1) : null);
            // An overwritten row stays as it is until its new version has been repaired.
            if (successors != null || logic.addsUp()) {
                rows.addAll(takeBack(image, successors, trials));
            }
        }
        return rows;
    }

    private List<Row> takeBack(Image image, @Nullable List<Row> successors, ModeTrials trials) {
        List<Row> kept = contributionOf(image, trials);
        List<Row> earlier = image.isCoded() ? coded.join(image, kept, results.of(image.record()), trials) : kept;
        if (earlier == null) {
            leave(image, kept, successors);
            return List.of();
        }
        refusals.checkKnown(image);
        List<Row> rows = new ArrayList<>(earlier.size());
        for (Row row : earlier) {
            Row undone = undoing.undo(row, image, successors, results.areInOrder());
            if (undone != null) {
                rows.add(undone);
            }
        }
        leave(image, rows.stream().filter(row -> undoing.isWritten(row, image)).toList(), successors);
        contributions.put(image, List.of());
        return rows;
    }

    /** Rows that code has kept in the target must hold their keys there, although their source row has moved on. */
    private void leave(Image image, List<Row> rows, @Nullable List<Row> successors) {
        if (!rows.isEmpty() && logic.plan().target().type().overwrites()) {
            rows.stream()
                    .filter(row -> successors == null || !undoing.hasKeyAmong(row, successors))
                    .forEach(row -> contributions.leave(row, image.record()));
        }
    }

    private void keep(Image image) {
        if (results.areAttributed()) {
            contributions.put(image, undoing.withoutDeletions(results.of(image.record()), image));
        } else {
            contributions.putCombined(image);
        }
    }

    /** What the after image gives, if there is one; null if it is in error. */
    private @Nullable List<Row> successors(Image image, @Nullable Image next) {
        if (image.deletes()
                || next == null
                || !next.mode().isEmpty()
                || !next.source().equals(image.source())) {
            return List.of();
        }
        return inError.test(next.record()) ? null : results.of(next.record());
    }

    /** What the key has in the target when the image comes. */
    private List<Row> contributionOf(Image image, ModeTrials trials) {
        if (image.treatment() == Image.Treatment.WORK_OUT) {
            List<Row> workedOut = image.isCoded() ? trials.of(image, Trial.AS_AFTER_IMAGE) : results.of(image.record());
            List<Row> stored = undoing.withoutDeletions(workedOut, image);
            // Publishing learns from this which keys of the target have lost a source row.
            contributions.put(image, stored);
            return stored;
        }
        List<Row> kept = contributions.before(image);
        if (kept == null) {
            throw refusals.combined(image.record());
        }
        return kept;
    }
}
