package dev.loadstone.abap.runtime.area;

import dev.loadstone.abap.query.AreaContent;
import dev.loadstone.abap.query.AreaStore;
import dev.loadstone.abap.query.DataAccess;
import dev.loadstone.abap.query.InstanceName;
import dev.loadstone.abap.query.PrivateAreaStore;
import dev.loadstone.abap.runtime.host.AbapException;
import dev.loadstone.abap.runtime.host.RoutineFailure;
import dev.loadstone.abap.runtime.value.Run;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Gets one worker the instances of areas that have a builder. */
final class AreaBuilds {
    private static final int DEEPEST = 8;

    private final Run run;
    private final AreaSites sites;
    private final AreaStore store;
    private final DataAccess data;

    AreaBuilds(Run run, AreaSites sites, AreaStore store) {
        this.run = run;
        this.sites = sites;
        this.store = store;
        data = run.host().data().reusingReaders();
    }

    /** The instances that are being built, if this run is a builder's. The last is its own. */
    List<InstanceName> building() {
        return run.host() instanceof BuilderHost builder ? builder.building() : List.of();
    }

    /** Null for a builder that asks for its own instance before it has committed one. */
    @Nullable
    AreaContent instance(AreaSite site, InstanceName name) {
        List<InstanceName> building = building();
        if (!building.isEmpty() && building.getLast().equals(name)) {
            return ((PrivateAreaStore) store).own(name);
        } else if (building.contains(name) || building.size() >= DEEPEST) {
            throw AbapException.fatal("The builders of " + building + " wait for each other without end");
        }
        return store.findOrBuild(name, content -> fits(site, (FrozenContent) content), () -> build(site, name));
    }

    private boolean fits(AreaSite site, FrozenContent content) {
        return site.circumstances(run.host()).equals(content.circumstances())
                && sites.firstUnlike(content.classes()).isEmpty();
    }

    private AreaContent build(AreaSite site, InstanceName name) {
        PrivateAreaStore written = new PrivateAreaStore(store);
        List<InstanceName> building =
                Stream.concat(building().stream(), Stream.of(name)).toList();
        try {
            run.runBuilder(site.builder(), new BuilderHost(run.host(), data.withAreas(written), building));
        } catch (AbapException failure) {
            // No CATCH of the reader takes it: rows without their looked-up values would pass for a green load.
            throw AbapException.fatal("The builder of " + name + " has failed: "
                    + failure.toFailure(RoutineFailure.Extent.REQUEST, 0).getMessage());
        }
        if (!(written.own(name) instanceof FrozenContent content)) {
            throw AbapException.fatal("The builder of " + name
                    + " has ended without committing that instance. It must pass INST_NAME to ATTACH_FOR_WRITE,"
                    + " and call DETACH_COMMIT");
        }
        return content.builtUnder(site.circumstances(run.host()));
    }
}
