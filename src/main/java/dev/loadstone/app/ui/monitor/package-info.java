/** The screens for running loads and watching them: DTPs, requests and their live figures. */
package dev.loadstone.app.ui.monitor;
