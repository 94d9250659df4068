package dev.loadstone.app.ui.design;

import com.vaadin.flow.spring.annotation.SpringComponent;
import dev.loadstone.app.ui.creation.NewObjects;
import dev.loadstone.app.ui.monitor.LiveUpdates;
import dev.loadstone.service.advice.Advisor;
import dev.loadstone.service.catalog.ChangeForecast;
import dev.loadstone.service.catalog.Drafts;
import dev.loadstone.service.catalog.Histories;
import dev.loadstone.service.catalog.ModelService;
import dev.loadstone.service.catalog.OpenEdits;
import dev.loadstone.service.rename.Renames;

/** What the designer's screens work with. */
@SpringComponent
record DesignServices(
        Drafts drafts,
        Histories histories,
        Renames renames,
        OpenEdits openEdits,
        ModelService models,
        ChangeForecast forecast,
        Advisor advisor,
        NewObjects newObjects,
        LiveUpdates live) {}
