package dev.loadstone.engine.images;

import dev.loadstone.abap.facts.CodeFacts;
import dev.loadstone.abap.runtime.host.Routines;
import dev.loadstone.data.row.Negation;
import dev.loadstone.data.row.Row;
import dev.loadstone.engine.errors.RecordNumbers;
import dev.loadstone.engine.program.ImageLogic;
import dev.loadstone.model.plan.TransformationPlan;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.Name;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.function.UnaryOperator;

/**
 * A replayed before image goes through the logic as its row was. Code that tests the record mode was written for BW's
 * images, so the numbers are negated while such code runs. For one worker.
 */
public final class ImageSigns {
    private final ImageLogic logic;
    private final TransformationPlan plan;
    private final int memberSlot;
    private final Map<String, Negation> sourceNumbers = new HashMap<>();
    private final Negation resultNumbers;
    private IntPredicate replayed = record -> false;

    public ImageSigns(ImageLogic logic) {
        this.logic = logic;
        plan = logic.plan();
        memberSlot = Field.indexOf(plan.sourceFields(), Field.INFOPROV);
        logic.changeLogs()
                .forEach(store ->
                        sourceNumbers.put(store.name().id(), new Negation(plan.sourceFields(), store.negatedFields())));
        resultNumbers = new Negation(plan.targetFields(), logic.signedNumbers());
    }

    /** Says which records are replayed before images, from now on. */
    void replay(IntPredicate records) {
        replayed = records;
    }

    /** Turns a change log's before image into its row, or back. */
    Row restore(Row image) {
        Name store = memberSlot < 0 ? plan.definition().source() : Name.ofId(image.text(memberSlot));
        Negation numbers = sourceNumbers.get(store.id());
        return numbers == null ? image : numbers.apply(image);
    }

    public Routines around(Routines routines) {
        return logic.changeLogs().isEmpty() || !logic.code().testsRecordMode() ? routines : new Signed(routines);
    }

    private final class Signed implements Routines {
        private final Routines routines;

        Signed(Routines routines) {
            this.routines = routines;
        }

        @Override
        public void beginPackage(int number) {
            routines.beginPackage(number);
        }

        @Override
        public List<Row> exit(List<Row> extracted) {
            return routines.exit(extracted);
        }

        @Override
        public List<Row> start(List<Row> rows) {
            return negatedFor(logic.facts().start(), routines::start, rows, ImageSigns.this::restore);
        }

        @Override
        public void beginRules(List<Row> rows) {
            routines.beginRules(rows);
        }

        @Override
        public CodedRule rule(int index) {
            CodedRule rule = routines.rule(index);
            if (!logic.facts().rule(index).testsRecordMode()) {
                return rule;
            }
            Name field = plan.codedRules().get(index).target().name();
            Negation result =
                    new Negation(plan.targetFields(), logic.signedNumbers().contains(field) ? Set.of(field) : Set.of());
            return (source, lookups, target) -> {
                if (!replayed.test(RecordNumbers.of(source))) {
                    return rule.apply(source, lookups, target);
                }
                boolean kept = rule.apply(restore(source.copy()), lookups, target);
                result.apply(target);
                return kept;
            };
        }

        @Override
        public List<Row> end(List<Row> rows) {
            return negatedFor(logic.facts().end(), routines::end, rows, resultNumbers::apply);
        }

        @Override
        public List<Row> expert(List<Row> rows) {
            return logic.facts().expert().testsRecordMode()
                    ? negate(routines.expert(negate(rows, ImageSigns.this::restore)), resultNumbers::apply)
                    : routines.expert(rows);
        }

        private List<Row> negatedFor(
                CodeFacts code, UnaryOperator<List<Row>> routine, List<Row> rows, UnaryOperator<Row> negation) {
            return code.testsRecordMode()
                    ? negate(routine.apply(negate(rows, negation)), negation)
                    : routine.apply(rows);
        }

        private List<Row> negate(List<Row> rows, UnaryOperator<Row> negation) {
            rows.replaceAll(row -> replayed.test(RecordNumbers.of(row)) ? negation.apply(row) : row);
            return rows;
        }
    }
}
