package dev.loadstone.abap.ir;

import dev.loadstone.abap.type.Type;
import dev.loadstone.model.problem.Place;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** A routine, formula, FORM, function module or method. It exists before its body, so that calls can refer to it. */
public final class Subprogram {
    private final String name;
    private Place where;
    private final List<Variable> variables = new ArrayList<>();
    private List<Step> body = List.of();
    private List<Step> epilogue = List.of();

    /** {@code where} names the text that its lines count in, such as {@code start} or {@code library.TOOLS}. */
    public Subprogram(String name, Place where) {
        this.name = name;
        this.where = where;
    }

    public String name() {
        return name;
    }

    public Place where() {
        return where;
    }

    public void moveTo(Place otherText) {
        where = otherText;
    }

    /** Its parameters, local variables and temporaries. */
    public List<Variable> variables() {
        return Collections.unmodifiableList(variables);
    }

    public Variable declare(String variableName, Type type, Variable.Form form) {
        Variable variable = new Variable(variableName, type, Variable.Lifetime.CALL, form);
        variables.add(variable);
        return variable;
    }

    public List<Step> body() {
        return body;
    }

    /** What follows the body, also after a RETURN: it hands a routine's results to the engine. */
    public List<Step> epilogue() {
        return epilogue;
    }

    public void define(List<Step> newBody, List<Step> newEpilogue) {
        body = List.copyOf(newBody);
        epilogue = List.copyOf(newEpilogue);
    }

    @Override
    public String toString() {
        return name;
    }
}
