/** The screens for running loads and watching them: DTPs, requests and their live figures. */
package dev.loadstone.ui.monitor;
