package dev.loadstone.abap.runtime.select;

import dev.loadstone.abap.query.ReadStatement;
import dev.loadstone.abap.runtime.value.Run;
import java.util.ArrayList;
import java.util.List;

/** The SELECTs of a program. The compiler adds them; workers only read the list. */
public final class SelectSites {
    private final List<SelectSite> sites = new ArrayList<>();

    public SelectSite add(ReadStatement statement, boolean reportsCount) {
        SelectSite site = new SelectSite(sites.size(), statement, reportsCount);
        sites.add(site);
        return site;
    }

    public List<ReadStatement> statements() {
        return sites.stream().map(SelectSite::statement).toList();
    }

    public Selects open(Run run) {
        return new Selects(run.host().data().prepare(statements()));
    }
}
