/** Fixtures that the tests of all packages share. */
package dev.loadstone.testing;
