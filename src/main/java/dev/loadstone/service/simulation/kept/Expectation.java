package dev.loadstone.service.simulation.kept;

import dev.loadstone.engine.errors.ErrorRow;
import dev.loadstone.engine.figures.LoadMessage;
import dev.loadstone.model.definition.KeptTest;
import dev.loadstone.model.value.Field;
import dev.loadstone.model.value.FieldType;
import dev.loadstone.model.value.InvalidValue;
import dev.loadstone.model.value.Name;
import dev.loadstone.model.value.Values;
import dev.loadstone.service.simulation.FieldNames;
import dev.loadstone.service.simulation.PackageResult;
import dev.loadstone.service.simulation.StepRow;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Compares a run with what its test expects. */
record Expectation(List<Field> fields, KeptTest test) {
    private static final int MOST_DIFFERENCES = 10;

    List<String> differences(PackageResult result) {
        LoadMessage failure = result.failure();
        if (failure != null) {
            return List.of("The package fails" + placeOf(failure) + ": " + failure.text());
        }
        List<String> differences = new ArrayList<>(ofErrors(result));
        List<StepRow> rows = TestRows.written(result);
        if (rows.size() != test.expected().size()) {
            // Row by row, all after the first missing or surplus one would differ.
            differences.add("Expected " + test.expected().size()
                    + (test.expected().size() == 1 ? " row" : " rows") + ", but found " + rows.size() + ".");
        } else {
            for (int index = 0; index < rows.size(); index++) {
                differences.addAll(ofRow(index + 1, test.expected().get(index), rows.get(index)));
            }
        }
        if (differences.size() <= MOST_DIFFERENCES) {
            return differences;
        }
        List<String> first = new ArrayList<>(differences.subList(0, MOST_DIFFERENCES - 1));
        first.add("And " + (differences.size() - first.size()) + " more differences.");
        return first;
    }

    private List<String> ofErrors(PackageResult result) {
        List<Integer> failed = TestRows.errors(result);
        return Stream.concat(
                        result.errors().stream()
                                .map(ErrorRow::message)
                                .filter(error -> !test.errors().contains(error.record()))
                                .map(error -> "Input row " + error.record() + " is in error" + placeOf(error) + ": "
                                        + error.text()),
                        test.errors().stream()
                                .filter(record -> !failed.contains(record))
                                .map(record -> "Expected input row " + record + " to be in error, but it is not."))
                .toList();
    }

    private List<String> ofRow(int number, Map<Name, String> expected, StepRow found) {
        List<String> differences = new ArrayList<>();
        expected.forEach((name, text) -> {
            Field field = FieldNames.require(fields, name, "The target");
            Object value = found.row().get(fields.indexOf(field));
            if (!isValue(field.type(), text, value)) {
                differences.add("Row " + number + ", " + name + ": expected " + InvalidValue.quote(text)
                        + ", but found " + InvalidValue.quote(Values.format(field.type(), value)) + ".");
            }
        });
        return differences;
    }

    /** A routine can leave a value that would be read otherwise, such as digits without their zeros in an alpha field. */
    private static boolean isValue(FieldType type, String text, Object value) {
        try {
            return text.equals(Values.format(type, value))
                    || Values.compare(type, Values.parse(type, text), value) == 0;
        } catch (InvalidValue notOfTheType) {
            return false;
        }
    }

    private static String placeOf(LoadMessage message) {
        return message.where().isEmpty()
                ? ""
                : " in " + message.where() + (message.line() > 0 ? ", line " + message.line() : "");
    }
}
