package dev.loadstone.model.check;

import dev.loadstone.model.definition.Definition;
import dev.loadstone.model.definition.Model;
import dev.loadstone.model.problem.Problem;
import java.util.List;

/** What a higher layer knows about an object, such as the compiler about its routines. It is asked for every kind. */
public interface ObjectCheck {
    /** Faults beyond those of the model's own rules. The object and what it names may have such faults too. */
    List<Problem> problems(Model model, Definition definition);

    default ImplicitDependencies needs(Model model, Definition definition) {
        return ImplicitDependencies.NONE;
    }
}
