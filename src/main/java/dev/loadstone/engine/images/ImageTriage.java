package dev.loadstone.engine.images;

import dev.loadstone.data.row.Row;
import dev.loadstone.data.store.contribution.ContributionReader.Share;
import dev.loadstone.engine.errors.RecordNumbers;
import dev.loadstone.engine.images.Image.Treatment;
import dev.loadstone.engine.program.ImageLogic;
import dev.loadstone.engine.program.ImageTerms;
import dev.loadstone.engine.steps.Sink;
import dev.loadstone.model.definition.StoreType;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Decides for each row of a change log how it reaches the target. */
final class ImageTriage {
    private final ImageLogic logic;
    private final ImageTerms terms;
    private final Sink sink;
    private final ImageSigns signs;
    private final ImageRefusals refusals;
    private final int modeSlot;
    private final boolean coded;
    private final boolean mayBeDropped;
    private boolean mixIsChecked;

    ImageTriage(ImageLogic logic, Sink sink, ImageSigns signs, ImageRefusals refusals) {
        this.logic = logic;
        this.sink = sink;
        this.signs = signs;
        this.refusals = refusals;
        terms = sink.terms();
        modeSlot = logic.modeSlot();
        coded = logic.code().testsRecordMode();
        mayBeDropped = logic.code().skipsByRecordMode();
    }

    /** One for each row that is of a standard store. Those that will be replayed get their own signs back. */
    List<Image> sort(List<Row> rows) throws SQLException {
        List<Row> logged = rows.stream().filter(logic.sourceKeys()::covers).toList();
        boolean hasBeforeImages = logged.stream().anyMatch(this::isBefore);
        if (!terms.keeps() && !hasBeforeImages) {
            return List.of();
        }
        Map<String, Share> shares = terms.keeps() && hasBeforeImages
                ? sink.sharesOf(logged.stream()
                        .filter(this::isBefore)
                        .map(this::sourceOf)
                        .toList())
                : Map.of();
        Set<String> seen = new HashSet<>();
        List<Image> images = new ArrayList<>(logged.size());
        for (Row row : logged) {
            String source = sourceOf(row);
            boolean first = hasBeforeImages && seen.add(source);
            Share share = first ? shares.get(source) : null;
            Treatment treatment = isBefore(row) ? treatmentOf(row, first, share) : Treatment.LOAD;
            boolean replayed = treatment.isReplayed();
            if (replayed) {
                signs.restore(row);
            }
            Image image = new Image(
                    RecordNumbers.of(row),
                    row.text(modeSlot),
                    source,
                    treatment,
                    share,
                    replayed && coded ? row.copy() : null);
            // An image that code may yet drop needs no contribution.
            if (treatment != Treatment.LOAD && !mayBeDropped) {
                refusals.checkKnown(image);
            }
            images.add(image);
        }
        return images;
    }

    private boolean isBefore(Row row) {
        return Image.isBefore(row.text(modeSlot));
    }

    private String sourceOf(Row row) {
        return terms.keeps() ? Objects.requireNonNull(logic.sourceKeys().of(row)) : "";
    }

    private Treatment treatmentOf(Row row, boolean first, @Nullable Share share) {
        if (logic.plan().target().type() == StoreType.MASTER && !logic.addsUp()) {
            return terms.keeps() ? Treatment.TAKE_BACK : Treatment.IGNORE;
        }
        if (coded && !mixIsChecked && !terms.acceptsInexact()) {
            refusals.checkMix(row);
            mixIsChecked = true;
        }
        if (logic.passesImagesAsTheyAre()) {
            refusals.checkRepeatable(RecordNumbers.of(row));
            return Treatment.LOAD;
        }
        if (!terms.keeps()) {
            return logic.addsUp() || coded || row.text(modeSlot).equals("R") ? Treatment.WORK_OUT : Treatment.IGNORE;
        }
        if (share != null && share.combined()) {
            if (!terms.acceptsInexact()) {
                throw refusals.combined(RecordNumbers.of(row));
            }
            return Treatment.WORK_OUT;
        }

        if (first && share == null && !terms.knowsAllRows()) {

            return Treatment.WORK_OUT;
        }
        return coded ? Treatment.TAKE_BACK_AS_CODED : Treatment.TAKE_BACK;
    }
}
