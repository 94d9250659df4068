package dev.loadstone.service.simulation.kept;

import dev.loadstone.model.definition.KeptTest;
import dev.loadstone.model.definition.Model;
import dev.loadstone.model.definition.TransformationDefinition;
import dev.loadstone.model.problem.Conflict;
import dev.loadstone.model.problem.NotFound;
import dev.loadstone.model.problem.Refusal;
import dev.loadstone.model.value.Name;
import dev.loadstone.platform.security.RequiresModeler;
import dev.loadstone.platform.security.RequiresSupport;
import dev.loadstone.service.catalog.Catalog;
import dev.loadstone.service.catalog.Draft;
import dev.loadstone.service.catalog.DraftSet;
import dev.loadstone.service.catalog.Drafts;
import dev.loadstone.service.catalog.Edit;
import dev.loadstone.service.catalog.WorkingCopy;
import dev.loadstone.service.simulation.Simulation;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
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

    /** A test is active at once, unless its transformation has a draft: then it comes with that, which is {@code extended}. */
    public record Kept(
            Name transformation,
            Name name,
            KeptTest test,
            @Nullable Draft extended) {}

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
        return keep(make(simulation), name, keeperOf(simulation));
    }

    /** The transformation that would hold the simulation's test. */
    public WorkingCopy keeperOf(Simulation simulation) {
        return drafts.open(simulation.load().plan().definition().id());
    }

    /** Takes a test that was made from a simulation, and its {@link #keeperOf keeper} as the user has seen it. */
    @RequiresModeler
    public Kept keep(KeptTest test, Name name, WorkingCopy copy) {
        if (!name.isLegal()) {
            throw new Refusal("A test's name has " + Name.RULE + ".");
        }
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
        return new Kept(current.name(), name, test, copy.draft());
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

    /** With the drafts that it needs, as its activation would have them. */
    private Model checked(TransformationDefinition edited) {
        DraftSet set = drafts.workspace().check(List.of(new Edit(drafts.open(edited.id()), edited)));
        if (!set.problems().isEmpty()) {
            throw new Refusal(set.problems());
        }
        return catalog.model().with(set.definitions());
    }
}
