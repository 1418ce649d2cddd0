package org.hunchgames.hunch

import android.app.Activity
import android.net.Uri
import app.tauri.annotation.Command
import app.tauri.annotation.InvokeArg
import app.tauri.annotation.TauriPlugin
import app.tauri.plugin.Invoke
import app.tauri.plugin.Plugin
import java.io.File
import java.io.IOException
import java.io.OutputStream
import kotlin.concurrent.thread

@InvokeArg
class DocumentArgs {
  lateinit var uri: String
  lateinit var path: String
}

// Copies between one of Hunch's own files and another app's document. src-tauri/src/android.rs calls it.
@TauriPlugin
class DocumentsPlugin(private val activity: Activity) : Plugin(activity) {
  @Command
  fun writeDocument(invoke: Invoke) = copyInBackground(invoke) { document, file ->
    // Closing the stream is what tells an app such as Drive that the file is complete.
    openForWriting(document).use { output -> file.inputStream().use { it.copyTo(output) } }
  }

  @Command
  fun readDocument(invoke: Invoke) = copyInBackground(invoke) { document, file ->
    val input = activity.contentResolver.openInputStream(document) ?: throw IOException("it cannot be opened")
    input.use { file.outputStream().use { output -> input.copyTo(output) } }
  }

  // "wt" empties a longer file that was there, but some versions of Drive refuse that mode.
  private fun openForWriting(document: Uri): OutputStream {
    val resolver = activity.contentResolver
    val stream = runCatching { resolver.openOutputStream(document, "wt") }.getOrNull()
    return stream ?: resolver.openOutputStream(document, "w") ?: throw IOException("it cannot be opened")
  }

  // Commands arrive on the thread that draws the app, and the other app may need the network.
  private fun copyInBackground(invoke: Invoke, copy: (Uri, File) -> Unit) {
    val args = invoke.parseArgs(DocumentArgs::class.java)
    thread {
      try {
        copy(Uri.parse(args.uri), File(args.path))
        invoke.resolve()
      } catch (error: Exception) {
        invoke.reject(error.message ?: error.toString())
      }
    }
  }
}
