package dev.loadstone.model.check;

import dev.loadstone.model.definition.AreaDefinition;
import dev.loadstone.model.problem.Place;
import dev.loadstone.model.problem.ProblemCode;
import dev.loadstone.model.value.Name;

/** The rules for an area's names. Whether its classes exist is for the compiler to find. */
final class AreaRules {

    private AreaRules() {}

    static void check(AreaDefinition area, ProblemReport report) {
        if (area.name().isLegal()) {
            checkClassName(Place.NAME, area.name(), report);
        }
        if (area.root().toString().isEmpty()) {
            report.add(ProblemCode.MISSING, Place.ROOT, "The root class is missing.");
        } else {
            checkClassName(Place.ROOT, area.root(), report);
        }
        Name builder = area.builder();
        if (builder != null) {
            checkClassName(Place.BUILDER, builder, report);
        }
    }

    private static void checkClassName(Place where, Name name, ProblemReport report) {
        if (report.checkName(where, name) && !AreaDefinition.isClassName(name)) {
            report.add(ProblemCode.INVALID_NAME, where, "The name of a class cannot begin with a digit.");
        }
    }
}
