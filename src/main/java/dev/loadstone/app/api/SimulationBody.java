package dev.loadstone.app.api;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.loadstone.app.api.http.SelectionJson;
import dev.loadstone.model.problem.Refusal;
import dev.loadstone.model.value.Name;
import dev.loadstone.model.value.Selection;
import dev.loadstone.service.simulation.PackageChoice;
import dev.loadstone.service.simulation.SimulationSetup;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** What to simulate. At most one of {@code request}, {@code file}, {@code errors} and {@code rows} is given. */
record SimulationBody(
        @JsonProperty("package") @Nullable Integer packageNumber,
        @Nullable Long request,
        @Nullable Long file,
        @Nullable Boolean errors,
        @Nullable List<@Nullable Map<String, @Nullable String>> rows,
        @Nullable Map<String, JsonNode> filter,
        @Nullable Boolean draft,
        @JsonProperty("past-errors") @Nullable Boolean pastErrors) {

    static final SimulationBody EMPTY = new SimulationBody(null, null, null, null, null, null, null, null);

    SimulationSetup setup(String dtp) {
        return new SimulationSetup(
                Name.ofPath(dtp), Boolean.TRUE.equals(draft), List.of(), Boolean.TRUE.equals(pastErrors));
    }

    PackageChoice choice() {
        if (packageNumber != null && packageNumber < 1) {
            throw new Refusal("Packages count from 1, so there is no package " + packageNumber + ".");
        }
        int number = packageNumber == null ? PackageChoice.ANY : packageNumber;
        List<PackageChoice> given = new ArrayList<>();
        if (request != null) {
            given.add(new PackageChoice.OfRequest(request, number));
        }
        if (file != null) {
            given.add(new PackageChoice.OfFile(file, number));
        }
        if (Boolean.TRUE.equals(errors)) {
            given.add(new PackageChoice.OfErrorStack(number));
        }
        if (rows != null) {
            given.add(new PackageChoice.Typed(
                    rows.stream().map(SimulationBody::texts).toList()));
        }
        if (given.size() > 1) {
            throw new Refusal("A simulation takes only one of request, file, errors and rows.");
        }
        return given.isEmpty() ? new PackageChoice.NextLoad(number) : given.get(0);
    }

    private static Map<String, String> texts(@Nullable Map<String, @Nullable String> row) {
        if (row == null) {
            throw new Refusal("A row is an object of field name to text, not null.");
        }
        Map<String, String> texts = new LinkedHashMap<>();
        row.forEach((field, text) -> texts.put(field, text == null ? "" : text));
        return texts;
    }

    Map<Name, Selection> selections() {
        Map<Name, Selection> selections = new LinkedHashMap<>();
        if (filter != null) {
            filter.forEach((field, list) -> selections.put(Name.of(field), SelectionJson.read(list)));
        }
        return selections;
    }
}
