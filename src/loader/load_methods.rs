//! `+load`: superclass before class, classes before categories, and otherwise in link order.
//!
//! The methods are called directly, so they do not trigger `+initialize`, and a category's does not
//! replace its class's.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::iter;
use std::mem::ManuallyDrop;

use crate::debug;
use crate::dispatch::call;
use crate::memory::pool;
use crate::model::{Category, Class, ClassFlags, Imp, Known, List, Method, Sel, runtime_lock};

/// A `+load` method, with its class and its category.
type Load = (Class, Option<Category>, Imp);

#[derive(Default)]
struct Queue {
    classes: VecDeque<Load>,
    categories: VecDeque<Load>,
}

thread_local! {
    /// Present while this thread is calling `+load` methods. It has no destructor, since a library
    /// may be opened while the thread exits.
    static QUEUE: ManuallyDrop<RefCell<Option<Queue>>> = const { ManuallyDrop::new(RefCell::new(None)) };
}

fn with_queue<T>(change: impl FnOnce(&mut Option<Queue>) -> T) -> T {
    QUEUE.with(|queue| change(&mut queue.borrow_mut()))
}

pub fn load_method(methods: List<Method>) -> Option<Imp> {
    methods.iter().find(|method| method.selector().name().reads_as(Sel::from(Known::Load).name()))?.imp()
}

impl Queue {
    fn add_class(&mut self, class: Class) {
        let unscheduled: Vec<Class> =
            class.lineage().take_while(|c| !c.has(ClassFlags::LOAD_SCHEDULED)).collect();
        for class in unscheduled.into_iter().rev() {
            class.set(ClassFlags::LOAD_SCHEDULED);
            self.classes.extend(load_method(class.metaclass().ro().methods).map(|imp| (class, None, imp)));
        }
    }
}

/// Calls the `+load` methods of an image. Inside a `+load` that opened the image, it only queues
/// them, and they run when that method has returned.
pub fn run(classes: impl Iterator<Item = Class>, categories: impl Iterator<Item = (Class, Category)>) {
    let is_outermost = with_queue(|queue| {
        let is_outermost = queue.is_none();
        let queue = queue.get_or_insert_default();
        let mut lock = runtime_lock::lock();
        for class in classes {
            class.realize_locked(&mut lock);
            queue.add_class(class);
        }
        for (class, category) in categories {
            class.realize_locked(&mut lock);
            queue.add_class(class);
            queue
                .categories
                .extend(load_method(category.class_methods).map(|imp| (class, Some(category), imp)));
        }
        is_outermost
    });
    if is_outermost && let Some(first) = next() {
        pool::with_pool(|| {
            for (class, category, imp) in iter::once(first).chain(iter::from_fn(next)) {
                debug::will_load(class, category);
                // SAFETY: `+load` takes and returns nothing.
                unsafe { call::<_, ()>(imp, class.as_object(), Known::Load, ()) };
            }
        });
    }
}

fn next() -> Option<Load> {
    with_queue(|slot| {
        let queue = slot.as_mut()?;
        let next = queue.classes.pop_front().or_else(|| queue.categories.pop_front());
        if next.is_none() {
            *slot = None;
        }
        next
    })
}
