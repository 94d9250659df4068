package dev.loadstone.app.ui.support;

import com.vaadin.flow.spring.annotation.SpringComponent;
import dev.loadstone.app.ui.monitor.LoadActions;
import dev.loadstone.app.ui.parts.Background;
import dev.loadstone.service.catalog.Drafts;
import dev.loadstone.service.catalog.ModelService;
import dev.loadstone.service.load.StagedFiles;
import dev.loadstone.service.request.RequestMonitor;
import dev.loadstone.service.simulation.Simulations;
import dev.loadstone.service.simulation.debug.Debugger;
import dev.loadstone.service.simulation.kept.KeptTests;

/** The services that the workbench's parts call. */
@SpringComponent
record WorkbenchServices(
        Simulations simulations,
        Debugger debugger,
        KeptTests tests,
        Drafts drafts,
        ModelService models,
        RequestMonitor monitor,
        StagedFiles files,
        LoadActions loads,
        Background background) {}
