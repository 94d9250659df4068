package dev.loadstone.abap.runtime;

import java.util.Map;

/** The procedures that exist but that one dynamic call cannot call, each with the reason. */
public record CallMisfits(Map<String, String> reasons) {

    public boolean has(String name) {
        return reasons.containsKey(name);
    }

    public String reason(String name) {
        return reasons.getOrDefault(name, "");
    }
}
