package dev.loadstone.abap.rename;

import dev.loadstone.model.definition.ObjectId;
import dev.loadstone.model.problem.Place;
import dev.loadstone.model.problem.Problem;
import dev.loadstone.model.problem.ProblemCode;

/** Why an object cannot follow a rename. It names everything as it was before. */
public record ObjectProblem(ObjectId object, Problem problem) {

    static ObjectProblem inCode(ObjectId object, Place where, int line, String reason) {
        Place own = where.isWithin(Place.LIBRARY) ? Place.CODE : where;
        return new ObjectProblem(
                object,
                new Problem(ProblemCode.NOT_ALLOWED, object.name().toString(), own, Math.max(1, line), 1, reason));
    }
}
