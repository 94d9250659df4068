package dev.loadstone.service.simulation.kept;

import dev.loadstone.model.definition.KeptTest;
import dev.loadstone.model.definition.Model;
import dev.loadstone.model.definition.TransformationDefinition;
import dev.loadstone.model.problem.Conflict;
import dev.loadstone.model.problem.NotFound;
import dev.loadstone.model.problem.Problem;
import dev.loadstone.model.problem.Refusal;
import dev.loadstone.model.value.Name;
import dev.loadstone.model.yaml.ParsedModel;
import dev.loadstone.platform.security.RequiresModeler;
import dev.loadstone.platform.security.RequiresSupport;
import dev.loadstone.service.catalog.Catalog;
import dev.loadstone.service.catalog.Drafts;
import dev.loadstone.service.catalog.WorkingCopy;
import dev.loadstone.service.simulation.Simulation;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.springframework.stereotype.Service;

/** Keeping and running the tests of transformations. A test is part of the model, so only modelers change one. */
@Service
@RequiresSupport
public class KeptTests {
    public static final int MOST_INPUT_ROWS = 200;

    private final Catalog catalog;
    private final Drafts drafts;
    private final TestRunner runner;
    private final TestMaker maker;

    /** A test is active at once, unless its transformation has a draft: then it comes with that. */
    public record Kept(Name transformation, Name name, KeptTest test, boolean inDraft) {}

    KeptTests(Catalog catalog, Drafts drafts, TestRunner runner, TestMaker maker) {
        this.catalog = catalog;
        this.drafts = drafts;
        this.runner = runner;
        this.maker = maker;
    }

    /** The test that the simulation would be kept as, or a {@link Refusal} that says why it cannot be one. */
    @RequiresModeler
    public KeptTest make(Simulation simulation) {
        return maker.make(simulation);
    }

    @RequiresModeler
    public Kept keep(Simulation simulation, Name name) {
        return keep(simulation, make(simulation), name);
    }

    /** Takes a test that was made from the simulation. */
    @RequiresModeler
    public Kept keep(Simulation simulation, KeptTest test, Name name) {
        if (!name.isLegal()) {
            throw new Refusal("A test's name has letters, digits and _, at most " + Name.MAX_LENGTH + ".");
        }
        WorkingCopy copy = drafts.open(simulation.load().plan().definition().id());
        TransformationDefinition current = (TransformationDefinition) copy.definition()
                .orElseThrow(() -> new NotFound("transformation", copy.id().name()));
        if (current.tests().containsKey(name)) {
            throw new Conflict(current.name() + " already has a test " + name + ".");
        }
        Map<Name, KeptTest> tests = new LinkedHashMap<>(current.tests());
        tests.put(name, test);
        if (copy.draft() == null) {
            drafts.activate(copy, current.withTests(tests));
        } else {
            drafts.save(copy, current.withTests(tests));
        }
        return new Kept(current.name(), name, test, copy.draft() != null);
    }

    /** The tests of these active transformations, or of all if none is named. */
    public List<TestResult> run(Collection<Name> names) {
        Model model = catalog.model();
        List<TransformationDefinition> chosen = names.isEmpty()
                ? model.all(TransformationDefinition.class)
                : names.stream().distinct().map(model::transformation).toList();
        return chosen.stream()
                .flatMap(transformation -> runner.run(model, transformation).stream())
                .toList();
    }

    /** The tests of a transformation as it stands in an editor. */
    @RequiresModeler
    public List<TestResult> runEdited(TransformationDefinition edited) {
        return runner.run(checked(edited), edited);
    }

    /** The test, expecting what the edited transformation gives. Nothing is saved. */
    @RequiresModeler
    public KeptTest accept(TransformationDefinition edited, KeptTest test) {
        return maker.accept(checked(edited), edited, test);
    }

    private Model checked(TransformationDefinition edited) {
        Model active = catalog.model();
        List<Problem> problems = catalog.checker().check(active, ParsedModel.of(List.of(edited)));
        if (!problems.isEmpty()) {
            throw new Refusal(problems);
        }
        return active.with(List.of(edited));
    }
}
