package dev.loadstone.load.run;

import dev.loadstone.model.DtpDefinition;
import dev.loadstone.model.Name;
import dev.loadstone.model.Refusal;
import dev.loadstone.model.Selection;
import java.util.LinkedHashMap;
import java.util.Map;
import org.springframework.stereotype.Component;

/** A DTP's filter as selections. Its routines run once per request, in the load's snapshot. */
@Component
class DtpFilters {

    Map<Name, Selection> resolve(Run run) {
        Map<Name, Selection> selections = new LinkedHashMap<>();
        run.load().dtp().filter().forEach((field, filter) -> {
            if (!(filter instanceof DtpDefinition.FixedFilter fixed)) {
                throw new Refusal("Filter routines cannot be run yet.");
            }
            selections.put(field, fixed.selection());
        });
        return selections;
    }
}
