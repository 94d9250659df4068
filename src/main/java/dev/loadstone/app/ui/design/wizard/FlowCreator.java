package dev.loadstone.app.ui.design.wizard;

import dev.loadstone.model.definition.Definition;
import dev.loadstone.model.problem.Problem;
import dev.loadstone.model.problem.Refusal;
import dev.loadstone.service.catalog.Drafts;
import dev.loadstone.service.catalog.Edit;
import dev.loadstone.service.catalog.ModelService;
import dev.loadstone.service.catalog.WorkingCopy;
import dev.loadstone.service.load.LoadOptions;
import dev.loadstone.service.load.Loads;
import dev.loadstone.service.load.StagedFiles;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Turns a proposal into active objects. If its file is refused, nothing is left, so that the user can try again. */
record FlowCreator(ModelService models, Drafts drafts, StagedFiles files, Loads loads) {
    void create(ProposedFlow flow, @Nullable ChosenFile file) {
        for (Definition definition : flow.all()) {
            drafts.nameFault(definition.id()).ifPresent(fault -> {
                throw new Refusal(fault + " Choose another name.");
            });
        }
        List<Problem> problems = models.check(flow.all());
        if (!problems.isEmpty()) {
            throw new Refusal(
                    problems.stream().map(Problem::message).distinct().collect(Collectors.joining("\n")), problems);
        }
        WorkingCopy source = file == null ? WorkingCopy.ofNew(flow.source().id()) : createSource(flow.source(), file);
        drafts.activate(flow.all().stream()
                .map(each -> new Edit(each.id().equals(source.id()) ? source : WorkingCopy.ofNew(each.id()), each))
                .toList());
    }

    /** The source comes alone, since deleting it again takes nothing else with it. */
    private WorkingCopy createSource(Definition source, ChosenFile file) {
        WorkingCopy created = drafts.activate(WorkingCopy.ofNew(source.id()), source);
        try {
            file.stage(files, source.name());
        } catch (RuntimeException refused) {
            drafts.delete(created);
            throw refused;
        }
        return created;
    }

    /** Returns the request's number. */
    long load(ProposedFlow flow) {
        return loads.start(flow.dtp().name(), LoadOptions.DEFAULT).id();
    }
}
