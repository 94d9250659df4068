package dev.loadstone.engine;

import dev.loadstone.engine.images.ImageLogic;
import dev.loadstone.model.Field;
import dev.loadstone.row.Row;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Goes through a package's images in order, and gives the rows that take back what they replace. */
record ImageAssembly(
        ImageLogic logic,
        TakenBackRows undoing,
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
            List<Row> earlier = successors == null && !logic.addsUp() ? null : earlier(image, trials);
            if (earlier != null) {
                for (Row row : earlier) {
                    Row undone = undoing.undo(row, image, successors, results.areInOrder());
                    if (undone != null) {
                        rows.add(undone);
                    }
                }
                contributions.put(image, List.of());
            }
        }
        return rows;
    }

    private void keep(Image image) {
        if (results.areAttributed()) {
            contributions.put(image, results.of(image.record()));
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

    /** The rows to take back; null if code that tests the record mode has dropped the image. */
    private @Nullable List<Row> earlier(Image image, ModeTrials trials) {
        List<Row> replayed = results.of(image.record());
        if (image.treatment() == Image.Treatment.WORK_OUT) {
            // Publishing learns from this which keys of the target have lost a source row.
            contributions.put(image, replayed);
            return replayed;
        }
        List<Row> kept = contributions.before(image);
        if (kept == null) {
            throw refusals.combined(image.record());
        }
        if (image.treatment() == Image.Treatment.TAKE_BACK) {
            return kept;
        }
        if (kept.size() == replayed.size()) {
            return withCodedFields(kept, replayed);
        }
        List<Row> asAfterImage = trials.asAfterImage(image);
        if (trials.modeChangesRowCount(image) && asAfterImage.size() != replayed.size()) {
            return replayed.isEmpty() ? null : replayed;
        }
        // The logic has changed. Code that only negates what it gives an after image is served by the contribution.
        if (!kept.isEmpty()
                && replayed.size() == asAfterImage.size()
                && !codedValues(replayed).equals(codedValues(asAfterImage))) {
            throw refusals.unpaired(image.record());
        }
        return kept;
    }

    private List<Row> withCodedFields(List<Row> kept, List<Row> replayed) {
        List<Row> rows = new ArrayList<>();
        for (Row row : kept) {
            Row mixed = row.copy();
            Row coded = replayed.get(rows.size());
            codedSlots().forEach(slot -> mixed.take(slot, coded, slot));
            rows.add(mixed);
        }
        return rows;
    }

    private List<Object> codedValues(List<Row> rows) {
        return rows.stream()
                .flatMap(row -> codedSlots()
                        .filter(slot -> slot != logic.targetModeSlot())
                        .mapToObj(row::get))
                .toList();
    }

    private IntStream codedSlots() {
        return logic.setByRecordMode().stream()
                .mapToInt(name -> Field.indexOf(logic.plan().targetFields(), name));
    }
}
