lessons = Lesson
lesson-your-turn = Your turn
lesson-continue = Continue
lesson-next-section = Next section
lesson-next = Next lesson
lesson-end = The end
lesson-back = Previous
lesson-page = Page { $page } of { $count }
lesson-open = Open in the full lab
lesson-return = Back to the lesson
lesson-answer = Your answer
check = Check
glossary = Glossary
glossary-other = in French,
bad-lesson = This lesson has a fault at line { $line }. { $cause }
lesson-too-long = A lesson takes up to { $most } bytes.
lesson-bad-setting = “{ $name }” is not a setting that a lesson can give.
lesson-no-answer = The question has neither a ticked option nor a number after “=”.
lesson-bad-fact = ⟨cannot compute “{ $fact }”⟩
lesson-fact-fault = “{ $fact }” cannot be computed. { $cause }
lesson-no-lab = It has no “lab” block, so nothing says which method and table it is about.
lesson-table-before-lab = A “table” block must come after the “lab” block of its page.
lesson-two-tables = This page already has a “table” block. Each table comes after its own “lab” block.
lesson-two-answers = A question has one answer after “=”, and this is a second one.
lesson-ambiguous-answer = The answer “{ $text }” is ambiguous. Write { $decimal } or { $grouped }.
lesson-answer-not-number = The answer “{ $text }” is not a number.
lesson-question-refused = This question cannot be answered until the lesson is corrected.
lesson-unknown-term = The glossary has no term “{ $term }”.
lesson-unknown-exercise = There is no exercise “{ $kind }”. The exercises are: { $kinds }.
fact-unknown-name = “{ $name }” is not a computed number. The names are: { $names }.
fact-bad-argument = “{ $text }” is not a whole number from 1.
fact-argument-count = “{ $name }” takes { $count ->
        [0] no number
        [one] one number
       *[other] { $count } numbers
    }.
fact-axis-order = The first axis must come before the last.
fact-out-of-range = There is no { $kind ->
        [row] row
        [variable] variable
        [column] column
        [axis] axis
        [step] step
       *[result] result
    } { $number }: the last is { $count }.
fact-no-classes = This method makes no classes.
fact-no-inertia = This distance has no inertia.
fact-no-axes = This lab has no factor axes.
fact-no-table = This step shows no table.
fact-unused-setting = “{ $setting }” has no effect on the classes of this method.
fact-too-slow = This lab takes too long to compute for a lesson.
fact-too-many-labs = A page may ask about { $most } different labs.

progress-title = My progress: { $score }
progress-practice = This score is computed in your browser, and kept there. It is for practice: it is not a mark.
progress-export = Export (CSV)
progress-erase = Erase all my progress
status-progress-erased = All the progress kept in this browser was erased.
progress-what = Lesson or exercise
progress-section = Section
progress-question = Question
progress-student = Student
progress-salt = Group code
progress-score = Best score (out of 100)
progress-tries = Tries

setting-student = Name or number
setting-version = Version
exercise-another = Another version
exercise-solution-seen = You have seen the solution of this version, so its answers no longer count in your progress.
exercise-hint = Hint
exercise-solution = Worked solution
exercise-following = Next exercise
exercise-letters = letters
exercise-tally = { $right } right out of { $count }.
exercise-drawn = Drawn by the seed
teacher = For teachers
teacher-about = Each name or number gives its own version, and a group code changes them all. Open a small table or a distance matrix to set the exercise on it. A student can edit a link, so withheld solutions and scores are for practice; for marks, use paper or Moodle.
setting-salt = Group code
setting-solutions = Solutions
solutions-yes = After the hints
solutions-no = Withheld
solutions-open = Open from the start
setting-kinds = Exercises to set
setting-versions = Versions to export
export-sheets = Sheets to print
export-solutions = Worked solutions
export-moodle = Moodle question bank
sheet-title = Clustering: sheet { $version }
sheet-solution = Solutions of sheet { $version }
sheet-name = Name:
moodle-letters = (letters, in alphabetical order)

guess-pair = Which two classes merge next? Pick them, and then go on.
guess-neighbour = Which class is the nearest to { $name }? Pick it, and then go on.
guess-movers = Which points will change class in the next pass? Mark them, and then go on.
guess-sweep-movers = Which points will the next sweep move, before its quick transfers? Mark them, and then go on.
guess-quick-movers = Which points will the quick transfers move? Mark them, and then go on.
guess-centre = Where will centre { $class } go? Place it, and then go on.
guess-cut = Where is the best cut? Move yours there, and then go on.
guess-axis = Which axis keeps the most inertia? Turn yours onto it, and then go on.
guess-add = Pick…
guess-type = Name of an individual
guess-remove = Take back { $name }
guess-none = None will
verdict-right = Well guessed.
verdict-wrong = Not quite.
verdict-pair = Your pair, { $a } and { $b }, costs { $own }; this one { $best }.
verdict-pair-same = { $a } and { $b } cost { $best }, and no pair costs less.
verdict-pair-tie = { $a } and { $b } also cost { $best }. It is a tie, and the order of the rows settles it.
verdict-itself = A class is not its own neighbour.
verdict-centre = Your centre is { $gap } from the mean. On this plane, the class’s mean squared distance is { $own } to yours, and { $best } to the mean.
verdict-movers = { $count ->
        [0] No point changes class.
        [one] One point changes class, and you found { $found }.
       *[other] { $count } points change class, and you found { $found }.
    } { $extra ->
        [0] {""}
        [one] You marked one that stays.
       *[other] You marked { $extra } that stay.
    }
verdict-missed = { $name } leaves: it was { $own } from its centre and { $other } from another{ $how ->
        [moving] , but the centres move during this pass
       *[plain] {""}
    }.
verdict-stays = { $name } stays: it was { $own } from its centre and { $other } from the next{ $how ->
        [moving] , but the centres move during this pass
       *[plain] {""}
    }.
verdict-cut = Your cut, at { $own }, explains { $share }%. The best, at { $best }, explains { $most }%.
verdict-axis = Your axis keeps an inertia of { $own }. The best lies { $gap }° away, and keeps { $best }.

teacher-own-table = On your table, all versions have the same data, and one exercise may show what another asks for: the matrix, or the tree. Tick only those that go together.
