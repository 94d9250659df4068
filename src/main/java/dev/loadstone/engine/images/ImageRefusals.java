package dev.loadstone.engine.images;

import dev.loadstone.abap.facts.symbolic.Obstacle;
import dev.loadstone.data.row.Row;
import dev.loadstone.engine.errors.PackageFailure;
import dev.loadstone.engine.errors.RecordNumbers;
import dev.loadstone.engine.figures.LoadMessage;
import dev.loadstone.engine.program.ImageLogic;
import dev.loadstone.engine.program.ImageTerms;
import dev.loadstone.model.definition.StoreType;
import dev.loadstone.model.problem.Place;
import dev.loadstone.model.value.Name;
import java.util.Optional;
import java.util.function.IntSupplier;

/** Turns a request red where a before image cannot take back exactly what its row put in. */
final class ImageRefusals {
    private static final String OR_ACCEPT = ", or accept BW's result with before-images: bw in the DTP.";

    private final ImageLogic logic;
    private final ImageTerms terms;
    private final IntSupplier packageNumber;
    private final Name target;

    ImageRefusals(ImageLogic logic, ImageTerms terms, IntSupplier packageNumber) {
        this.logic = logic;
        this.terms = terms;
        this.packageNumber = packageNumber;
        target = logic.plan().target().name();
    }

    /** For a before image of a request that keeps contributions, where earlier ones may have kept none. */
    void checkKnown(Image image) {
        if (!terms.keeps() || terms.knowsAllRows() || terms.acceptsInexact()) {
            return;
        }
        boolean onlyOverwrites = !logic.addsUp();
        if (onlyOverwrites
                && image.deletes()
                && logic.plan().target().type() == StoreType.STANDARD
                && !logic.keys().usesWholeKey()) {
            throw failure(
                    image.record(),
                    "A source row was deleted, and it is not known whether others have the same key in " + target
                            + ", since earlier requests did not keep that. " + reload());
        }
        if (image.treatment() == Image.Treatment.WORK_OUT
                && !(onlyOverwrites && logic.keys().isSteady())) {
            checkRepeatable(image.record());
        }
    }

    void checkRepeatable(int record) {
        if (terms.unknown() != null && !terms.acceptsInexact()) {
            throw failure(
                    record,
                    "A before image must take back what its row put into " + target + ", and that is not known: "
                            + terms.unknown() + ". " + reload());
        }
    }

    private String reload() {
        return "Delete the whole content of " + target + " and reload it" + OR_ACCEPT;
    }

    /** Code that tests the record mode gives numbers with BW's signs, so whatever follows it must be linear in those. */
    void checkMix(Row image) {
        Optional<Obstacle> obstacle = logic.linearity().inexactMix();
        if (obstacle.isPresent()) {
            throw failure(
                    RecordNumbers.of(image),
                    obstacle.get(),
                    "Code that tests RECORDMODE gets before images with negated numbers, and other logic "
                            + obstacle.get().reason()
                            + ", so such an image would not take back what its row put in. Remove the test"
                            + OR_ACCEPT);
        }
    }

    PackageFailure unpaired(int record) {
        return failure(
                record,
                "Code that tests RECORDMODE sets fields of this before image, but the logic no longer makes the rows of it"
                        + " that are in " + target + ". Remove the test, or delete the whole content of " + target
                        + " and reload it.");
    }

    PackageFailure combined(int record) {
        Obstacle cause = logic.facts()
                .combinesRows()
                .orElse(new Obstacle(
                        Place.NONE, 0, "does not copy RECORD to its rows, and is too slow to run for each alone"));
        return failure(
                record,
                cause,
                "A before image must take back what its row put into " + target
                        + ", and that cannot be told from what other rows put in: the logic " + cause.reason()
                        + ". Load with mode: full and repeat: replace" + OR_ACCEPT);
    }

    PackageFailure notLinear(int record, Obstacle obstacle) {
        return failure(
                record,
                obstacle,
                "This before image has negated numbers, and the logic is not linear: it " + obstacle.reason()
                        + ". The image would not take back what its row put in. Load a standard store first and "
                        + target + " from that" + OR_ACCEPT);
    }

    PackageFailure failure(int record, String text) {
        return new PackageFailure(LoadMessage.error(packageNumber.getAsInt(), record, Place.NONE, 0, text));
    }

    private PackageFailure failure(int record, Obstacle obstacle, String text) {
        return new PackageFailure(
                LoadMessage.error(packageNumber.getAsInt(), record, obstacle.where(), obstacle.line(), text));
    }
}
