share = Share and embed
share-tab-link = Link
share-tab-embed = Embed
share-tab-file = One file
share-tab-more = More
share-panels = Panels
share-parts = Controls and cards
part-header = Header
part-methods = Methods
part-settings = Settings
part-tools = Editing
part-explanation = Explanation
part-algorithm = Algorithm
part-chart = Curve
part-inertia = Inertia
part-timeline = Timeline
part-guess = Guessing
part-teacher = Teacher’s tools
share-first = From step
share-last = to step
share-first-section = From section
share-last-section = to section
share-language = Language
share-any-language = The student’s
share-home = Grappe is at
share-no-home = A link needs a copy of Grappe on the web. Give its address above, or share one file.
share-local = This address only works on this computer. Give that of a public copy, or share one file.
share-contents-table = What is shared: { $rows ->
        [one] 1 row
       *[other] { $rows } rows
    } and { $count ->
        [one] 1 column
       *[other] { $count } columns
    } of your table, as edited ({ $columns }). Anyone who receives them can read them. Your original file, its other sheets, the rows left out and the ignored columns stay on this device.
share-contents-lesson = What is shared: the whole text of your lesson, with its tables and its answers.
share-contents-settings = What is shared: the settings of this view, and no table of yours.
share-contents-names = The names that you gave to the classes go too.
share-contents-comments = Your comments go with the report.
share-contents-no-comments = Your comments stay here: they only go with a shared report.
share-address = The link
share-frame = A frame, for Moodle, a blog or slides
share-element = An element, for a page of your own
share-qr = QR code: enlarge it for the lecture hall
share-no-qr = This link is too long for a QR code.
share-html = Save the HTML file
share-html-about = One file holds Grappe and this view. It opens with no network: send it by mail, put it on a stick, or upload it to your course.
share-scorm = SCORM 1.2 package
share-scorm-about = For Moodle and the like. It reports score and completion, and resumes. The score is computed in the browser, so it is for practice.
share-gif = Animated GIF
share-gif-about = The chosen steps as a film, for slides that cannot run code.
share-pages = Pages to print
share-pages-about = One step on each page. Print them to PDF to get slides.
too-many-steps = That makes { $count } steps, and a film or a print takes { $most }. Choose a shorter range.
share-failed = The file could not be made. If you are offline, try again with a network.

column-colour = Colour
column-joins = Joins
column-with = With
column-height = Height
column-number = Number
column-written = The picture’s text, from the top
