package dev.loadstone.ui.support;

import com.vaadin.flow.spring.annotation.SpringComponent;
import dev.loadstone.catalog.Drafts;
import dev.loadstone.catalog.ModelService;
import dev.loadstone.load.StagedFiles;
import dev.loadstone.monitor.Monitor;
import dev.loadstone.simulation.Simulations;
import dev.loadstone.simulation.debug.Debugger;
import dev.loadstone.simulation.kept.KeptTests;
import dev.loadstone.ui.monitor.LoadActions;
import dev.loadstone.ui.parts.Background;

/** The services that the workbench's parts call. */
@SpringComponent
record Tools(
        Simulations simulations,
        Debugger debugger,
        KeptTests tests,
        Drafts drafts,
        ModelService models,
        Monitor monitor,
        StagedFiles files,
        LoadActions loads,
        Background background) {}
