package dev.loadstone.abap.runtime.text;

import dev.loadstone.abap.runtime.host.BudgetMeter;

/** Text for a regular expression to work on, which lets the budget end one that backtracks without end. */
final class MeteredText implements CharSequence {
    private final String text;
    private int reads;

    MeteredText(String text) {
        this.text = text;
    }

    @Override
    public char charAt(int index) {
        if (++reads % 4096 == 0) {
            BudgetMeter.tickActive();
        }
        return text.charAt(index);
    }

    @Override
    public int length() {
        return text.length();
    }

    @Override
    public CharSequence subSequence(int start, int end) {
        return text.substring(start, end);
    }

    @Override
    public String toString() {
        return text;
    }
}
