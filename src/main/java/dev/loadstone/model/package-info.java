/** What a modeler says, apart from any run: immutable definitions, their YAML, their checks and their plans. */
package dev.loadstone.model;
